package picture

import (
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

// The reader's machine picks among these. `make pdf` has Pretendard and DejaVu.
const (
	textFonts = "Pretendard,'Apple SD Gothic Neo','Noto Sans CJK KR','Malgun Gothic',sans-serif"
	codeFonts = "'DejaVu Sans Mono',Menlo,Consolas,monospace,Pretendard"
)

// Where a text's x is, if not at its start.
const (
	middle = "middle"
	end    = "end"
)

type font struct {
	size       int
	colour     string
	anchor     string
	bold, code bool
}

func (f font) rule() string {
	rule := "font-size:" + strconv.Itoa(f.size) + "px;fill:" + f.colour
	if f.anchor != "" {
		rule += ";text-anchor:" + f.anchor
	}
	if f.bold {
		rule += ";font-weight:700"
	}
	if f.code {
		rule += ";font-family:" + codeFonts
	}
	return rule
}

func (f font) at(anchor string) font {
	f.anchor = anchor
	return f
}

// advance is a letter's width in hundredths of the size. In code, all narrow letters have one.
func (f font) advance(r rune) int {
	advance := figure.Advance(r)
	if f.code && 0 < advance && advance < 100 {
		return 61
	}
	return advance
}

func (f font) width(text string) int {
	sum := 0
	for _, r := range text {
		sum += f.advance(r)
	}
	return (sum*f.size + 99) / 100
}

func (f font) widest(texts []string) (width int) {
	for _, text := range texts {
		width = max(width, f.width(text))
	}
	return width
}

// wrap breaks text at spaces, and within a word that is wider than the room.
func (f font) wrap(text string, room int) (lines []string) {
	start, space, used := 0, -1, 0
	for i, r := range text {
		if r == ' ' && strings.TrimSpace(text[start:i]) != "" {
			space = i
		}
		if used += f.advance(r); used*f.size <= room*100 || i == start {
			continue
		}
		stop, next := i, i
		if space > start {
			stop, next = space, space+1
		}
		lines, start, used = append(lines, text[start:stop]), next, 0
		if start <= i {
			for _, kept := range text[start:i] + string(r) {
				used += f.advance(kept)
			}
		}
	}
	return append(lines, text[start:])
}

// fit wraps text into a few lines, and marks where it is cut.
func (f font) fit(text string, room, mostLines int) []string {
	lines := f.wrap(text, room)
	if len(lines) > mostLines {
		lines = lines[:mostLines]
		lines[mostLines-1] = f.wrap(lines[mostLines-1], room-f.size)[0] + "…"
	}
	return lines
}

// lines writes them around the height y.
func (c *canvas) lines(f font, x, y float64, lines []string) {
	for i, line := range lines {
		c.text(f, x, y+float64((2*i+1-len(lines))*(f.size+2))/2, line)
	}
}

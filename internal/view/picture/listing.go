package picture

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

const (
	mostLines  = 48
	lineHeight = 16
)

func listingDrawing(all []figure.Line) drawing {
	lines := nearCurrent(all)
	code := font{size: 11, code: true, colour: colour(figure.Ink)}
	faint := font{size: 11, code: true, colour: colour(figure.Muted)}
	indent, widest := 8, 0
	for i, line := range lines {
		lines[i].Text = strings.ReplaceAll(line.Text, "\t", "    ")
		widest = max(widest, code.width(lines[i].Text))
		if line.Number != 0 {
			indent = 32
		}
	}
	return drawing{least: indent + widest + 6, draw: func(c *canvas, width float64) float64 {
		wrapped, count := make([][]string, len(lines)), 0
		for i, line := range lines {
			wrapped[i] = code.fit(line.Text, int(width)-indent-6, 4)
			count += len(wrapped[i])
		}
		height := float64(8 + lineHeight*max(1, count))
		c.box(paint{fill: colour(figure.Wash)}, 0, 0, width, height, 6)
		top := 4.0
		for i, line := range lines {
			f := code
			switch line.Mark {
			case figure.Current:
				f.bold = true
				c.box(paint{fill: colour(figure.Orange.Soft())}, 0, top, width, float64(lineHeight*len(wrapped[i])), 0)
				c.box(paint{fill: colour(figure.Orange)}, 0, top, 3, float64(lineHeight*len(wrapped[i])), 0)
			case figure.Faint:
				f = faint
			}
			if line.Number != 0 {
				c.text(faint.at(end), 24, top+lineHeight/2, strconv.Itoa(line.Number))
			}
			for _, text := range wrapped[i] {
				c.text(f, float64(indent), top+lineHeight/2, text)
				top += lineHeight
			}
		}
		return height
	}}
}

// nearCurrent copies a listing, or as much of a long one as a page holds.
func nearCurrent(lines []figure.Line) []figure.Line {
	if len(lines) <= mostLines+2 {
		return slices.Clone(lines)
	}
	gap := func(count int) []figure.Line {
		if count == 0 {
			return nil
		}
		return []figure.Line{{Text: fmt.Sprintf("(%s줄 생략)", figure.Commas(count)), Mark: figure.Faint}}
	}
	current := slices.IndexFunc(lines, func(line figure.Line) bool { return line.Mark == figure.Current })
	first := max(0, min(len(lines)-mostLines, current-mostLines/2))
	return slices.Concat(gap(first), lines[first:first+mostLines], gap(len(lines)-first-mostLines))
}

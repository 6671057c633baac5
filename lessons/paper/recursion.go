package paper

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/board"
)

// A method is one of the lesson's programs.
type method struct {
	name, folder string
	functions    []string // the first is the recursion
	order        [4]int   // of the quarters, numbered in reading order
	start, count string   // the comments that steps point at
}

const corners, cornerAndSize, mergeUp = 0, 1, 2

var methods = [...]method{
	corners:       {"풀이 1: 두 모서리", "2630/corners", []string{"function"}, [4]int{0, 1, 2, 3}, "맡은 영역에서 나오는 조각을 모두 셉니다.", "한 색이면 조각 하나"},
	cornerAndSize: {"풀이 2: 모서리와 크기", "2630", []string{"f"}, [4]int{0, 2, 1, 3}, "맡은 영역에서 나오는 조각을 모두 셉니다.", "한 색이면 조각 하나"},
	mergeUp:       {"합치며 올라오기", "2630/merge", []string{"merge", "countPieces"}, [4]int{0, 1, 2, 3}, "맡은 영역의 색을 돌려줍니다.", "조각은 부모가 셉니다."},
}

var (
	quarterLines = [...]string{"왼쪽 위", "오른쪽 위", "왼쪽 아래", "오른쪽 아래"}
	colourNames  = []string{"흰색", "파란색"}
)

func quarter(of board.Square, i int) board.Square {
	half := of.Side / 2
	return board.Square{Top: of.Top + i/2*half, Left: of.Left + i%2*half, Side: half}
}

// A visit is one call.
type visit struct {
	board.Square
	isCut bool
}

// A tally is what a run has done so far.
type tally struct {
	visits  []visit
	pieces  []board.Square
	counts  [2]int // of each colour
	read    int    // cells
	outline board.Square
}

// A cutter runs one method on one sheet.
type cutter struct {
	tally
	method   int
	sheet    [][]int
	reads    [][]int // of each cell
	isPlayer bool
}

func newCutter(sheet [][]int, method int) *cutter {
	return &cutter{method: method, sheet: sheet, reads: plainSheet(len(sheet))}
}

// cut runs a method, and keeps its calls out of the figure.
func cut(f *kit.Frame, sheet [][]int, method int) *cutter {
	c := newCutter(sheet, method)
	f.Measure(c.run)
	return c
}

func (c *cutter) whole() board.Square { return board.Square{Side: len(c.sheet)} }

func (c *cutter) run() {
	if c.method != mergeUp {
		c.scan(c.whole(), methods[c.method].start)
	} else if c.merge(c.whole(), methods[c.method].start) != mixed {
		c.count(c.whole(), "종이 전체에는 세어 줄 부모가 없습니다.")
	}
}

// args are those of the method's call for a region.
func (c *cutter) args(region board.Square) []any {
	if c.method == corners {
		return []any{region.Top, region.Left, region.Top + region.Side, region.Left + region.Side}
	}
	return []any{region.Top, region.Left, region.Side}
}

// scan reads a whole region, even after a difference, and cuts it if it is mixed.
// line is the comment on the line that called it.
func (c *cutter) scan(region board.Square, line string) {
	defer kit.Call(methods[c.method].functions[0], c.args(region)...)()
	blue, cells := c.readCells(region), region.Side*region.Side
	if blue == 0 || blue == cells {
		c.begin(visit{region, false}, line, "%[2]s칸을 읽어 보니 한 색이라 더 자르지 않습니다.")
		c.count(region, methods[c.method].count)
		return
	}
	c.begin(visit{region, true}, line, "%[2]s칸을 읽어 보니 색이 섞여 있어 넷으로 자릅니다.")
	for _, i := range methods[c.method].order {
		c.scan(quarter(region, i), quarterLines[i])
	}
}

const mixed = -1

// merge returns the colour of a region. A region of one colour may yet join its
// neighbours, so only a mixed region counts its quarters as pieces.
func (c *cutter) merge(region board.Square, line string) int {
	defer kit.Call("merge", region.Top, region.Left, region.Side)()
	if region.Side == 1 {
		colour := c.readCells(region)
		c.begin(visit{region, false}, line, "칸 하나를 읽고 그 색을 돌려줍니다.")
		return colour
	}
	c.begin(visit{region, false}, line, "칸을 읽지 않고, 네 부분에게 색을 물어봅니다.")
	var colours [4]int
	for i := range colours {
		colours[i] = c.merge(quarter(region, i), quarterLines[i])
	}
	if slices.Min(colours[:]) == slices.Max(colours[:]) {
		return colours[0]
	}
	for i, colour := range colours {
		if colour != mixed {
			c.count(quarter(region, i), methods[mergeUp].count)
		}
	}
	return mixed
}

func (c *cutter) readCells(region board.Square) (blue int) {
	for r := region.Top; r < region.Top+region.Side; r++ {
		for column := region.Left; column < region.Left+region.Side; column++ {
			c.read++
			c.reads[r][column]++
			blue += c.sheet[r][column]
		}
	}
	return blue
}

// begin notes a call. Its sentence may name the call's cells as the second value.
func (c *cutter) begin(v visit, line, sentence string) {
	c.visits, c.outline = append(c.visits, v), v.Square
	if !c.isPlayer {
		return
	}
	step := kit.Step("%[1]v: "+sentence, call{c, v.Square}, kit.Commas(v.Side*v.Side)).At(line)
	if v.Square == quarter(c.whole(), methods[c.method].order[1]) {
		step.AskCall(c.args(v.Square))
	}
}

func (c *cutter) count(piece board.Square, line string) {
	colour := c.sheet[piece.Top][piece.Left]
	c.pieces, c.outline = append(c.pieces, piece), piece
	if c.counts[colour]++; c.isPlayer {
		kit.Step("%d×%[1]d %s 조각 하나를 셉니다. %s번째 조각입니다.", piece.Side, colourNames[colour], kit.Commas(len(c.pieces))).At(line)
	}
}

// A call is written as the method's program makes it.
type call struct {
	cutter *cutter
	region board.Square
}

func (c call) String() string {
	return methods[c.cutter.method].functions[0] + strings.ReplaceAll(c.compactArgs(), ",", ", ")
}

func (c call) compactArgs() string {
	return "(" + strings.ReplaceAll(fmt.Sprint(c.cutter.args(c.region)...), " ", ",") + ")"
}

// describe words the node of a call.
func (c *cutter) describe(args []int) (label, note string) {
	region := board.Square{Top: args[0], Left: args[1], Side: args[2]}
	if c.method == corners {
		region.Side -= region.Top
	}
	note = fmt.Sprintf("%d×%[1]d 영역", region.Side)
	if c.method != mergeUp && slices.Contains(c.pieces, region) {
		note += ", " + colourNames[c.sheet[region.Top][region.Left]] + " 조각"
	}
	return call{c, region}.compactArgs(), note
}

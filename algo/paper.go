package algo

import (
	"errors"
	"fmt"
)

// Pieces counts the squares of one colour that a sheet is cut into.
// White cells are 0 and gray cells are 1.
type Pieces struct{ White, Gray int }

// A PaperMethod is a way to write the recursion.
type PaperMethod int

// All methods give the same pieces. The first two scan a region before they cut
// it, in O(N² log N) time at worst; the last reads each cell once.
const (
	Corners       PaperMethod = iota // function(startX, startY, endX, endY); the top two quarters first
	CornerAndSize                    // f(a, b, n); the left two quarters first
	MergeUp                          // merge(a, b, n); joins four equal quarters on the way back
)

// PaperTaught cuts a sheet in four, again and again, until each piece has one
// colour. The side is a power of two up to 4096. It reports the calls of the
// method and the act piece(row, column, side, colour).
func PaperTaught(sheet [][]int, method PaperMethod, observe Observer) (Pieces, Work, error) {
	if err := errors.Join(checkTaughtSheet(sheet), inRange("method", int(method), int(Corners), int(MergeUp))); err != nil {
		return Pieces{}, Work{}, err
	}
	p, side := &paperRun{run: run{observe: observe}, sheet: sheet}, len(sheet)
	switch method {
	case Corners:
		p.function(0, 0, side, side)
	case CornerAndSize:
		p.f(0, 0, side)
	case MergeUp:
		if colour := p.merge(0, 0, side); colour != mixedColours {
			p.piece(0, 0, side)
		}
	}
	return p.pieces, p.Work, nil
}

type paperRun struct {
	run
	sheet  [][]int
	pieces Pieces
}

func (p *paperRun) function(startX, startY, endX, endY int) {
	if !p.enter("function", startX, startY, endX, endY) {
		return
	}
	defer p.leave()
	if p.oneColour(startX, startY, endX-startX) {
		p.piece(startX, startY, endX-startX)
		return
	}
	midX, midY := (startX+endX)/2, (startY+endY)/2
	p.function(startX, startY, midX, midY)
	p.function(startX, midY, midX, endY)
	p.function(midX, startY, endX, midY)
	p.function(midX, midY, endX, endY)
}

func (p *paperRun) f(a, b, n int) {
	if !p.enter("f", a, b, n) {
		return
	}
	defer p.leave()
	if p.oneColour(a, b, n) {
		p.piece(a, b, n)
		return
	}
	half := n / 2
	p.f(a, b, half)
	p.f(a+half, b, half)
	p.f(a, b+half, half)
	p.f(a+half, b+half, half)
}

const mixedColours = -1

// merge returns the colour of a region. A region of one colour may yet join its
// neighbours, so only a mixed region counts its quarters as pieces.
func (p *paperRun) merge(a, b, n int) int {
	if !p.enter("merge", a, b, n) {
		return mixedColours
	}
	defer p.leave()
	if n == 1 {
		p.Cells++
		return p.sheet[a][b]
	}
	half := n / 2
	var got [4]int
	for q := range got {
		got[q] = p.merge(a+q/2*half, b+q%2*half, half)
	}
	if got == [4]int{got[0], got[0], got[0], got[0]} {
		return got[0]
	}
	for q, colour := range got {
		if colour != mixedColours {
			p.piece(a+q/2*half, b+q%2*half, half)
		}
	}
	return mixedColours
}

// oneColour reads the whole region, even after a difference, as the lesson does.
func (p *paperRun) oneColour(top, left, side int) bool {
	gray := 0
	for _, row := range p.sheet[top : top+side] {
		for _, cell := range row[left : left+side] {
			p.Cells++
			gray += cell
		}
	}
	return gray == 0 || gray == side*side
}

func (p *paperRun) piece(top, left, side int) {
	colour := p.sheet[top][left]
	p.pieces.Gray += colour
	p.pieces.White += 1 - colour
	p.act("piece", top, left, side, colour)
}

func checkTaughtSheet(sheet [][]int) error {
	if err := checkShape(sheet, inFour); err != nil {
		return err
	}
	for r, row := range sheet {
		for c, cell := range row {
			if cell != 0 && cell != 1 {
				return fmt.Errorf("algo: cell [%d][%d] is %d, want 0 or 1", r, c, cell)
			}
		}
	}
	return nil
}

package hanoi

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/algonote/algonote/kit"
)

// tower holds the discs on pegs 1 to 3, bottom first. Index 0 is unused.
type tower [4][]int

// newTower stacks n discs on peg 1.
func newTower(n int) *tower {
	var pegs tower
	for disc := n; disc >= 1; disc-- {
		pegs[1] = append(pegs[1], disc)
	}
	return &pegs
}

// Top returns the top disc of a peg, or 0.
func (p *tower) Top(peg int) int {
	if len(p[peg]) == 0 {
		return 0
	}
	return p[peg][len(p[peg])-1]
}

// Carry moves the top count discs as they stand. It checks no rule, and leaves
// copies of the tower as they were.
func (p *tower) Carry(count, from, to int) {
	left := max(0, len(p[from])-count)
	carried := p[from][left:]
	p[from] = p[from][:left]
	p[to] = slices.Concat(p[to], carried)
}

// pegStyle says what to point out.
type pegStyle struct {
	Marked func(disc int) bool
	Roles  [4]string // written under the pegs
	Lifted int       // the peg whose top disc is in the reader's hand
}

const pegWidth = 124

// Draw draws the pegs.
func (p *tower) Draw(style pegStyle) *kit.Scene {
	n := len(p[1]) + len(p[2]) + len(p[3])
	thickness := min(22, 220/n)
	ground := thickness*(n+2) + 6
	s := &kit.Scene{Label: fmt.Sprintf("기둥 1: %v, 기둥 2: %v, 기둥 3: %v", p[1], p[2], p[3]), Width: 3 * pegWidth, Height: ground + 48, Pixels: 420}
	s.Add(kit.Shape{Y: ground, W: s.Width, H: 5, Round: 2, Fill: kit.Dark})
	for peg := 1; peg <= 3; peg++ {
		left := (peg - 1) * pegWidth
		s.Add(
			kit.Shape{X: left + pegWidth/2 - 2, Y: thickness + 10, W: 4, H: ground - thickness - 10, Fill: kit.Dark},
			kit.Shape{X: left, Y: ground + 8, W: pegWidth, H: 20, Text: fmt.Sprintf("%d번", peg), Size: 15})
		if role := style.Roles[peg]; role != "" {
			s.Add(kit.Shape{X: left, Y: ground + 28, W: pegWidth, H: 20, Text: role, Size: 15, Ink: kit.Orange})
		}
	}
	for peg, discs := range p {
		for level, disc := range discs {
			width := 24 + (pegWidth-32)*disc/n
			shape := kit.Shape{
				Key: strconv.Itoa(disc), X: peg*pegWidth - (pegWidth+width)/2, Y: ground - (level+1)*thickness, W: width, H: thickness - 1, Round: 5,
				Fill: kit.Blue, Stroke: kit.Blue, Text: strconv.Itoa(disc), Size: min(14, thickness-1),
			}
			inHand := peg == style.Lifted && level == len(discs)-1
			if inHand {
				shape.Y = 0
			}
			if inHand || style.Marked != nil && style.Marked(disc) {
				shape.Fill, shape.Stroke, shape.Line = kit.Orange, kit.Orange, 2.5
			}
			s.Add(shape)
		}
	}
	return s
}

func (p *tower) tabulate(f *kit.Frame) {
	f.Tabulate("기둥", "원판 (아래부터)")
	for peg := 1; peg <= 3; peg++ {
		f.Tabulate(peg, p[peg])
	}
}

package scene

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/internal/view/figure"
)

// A Piece stands on a cell of a table, and may face some way.
type Piece struct {
	Name, Text string
	At, Facing [2]int // Facing is a move, in rows and columns; zero for none
	Colour     figure.Colour
}

// shapes draws a disc with a nose. Pieces that share a cell fan out.
func (p Piece) shapes(centre point, side float64, before, after []Piece) []figure.Shape {
	others := func(pieces []Piece) int {
		return len(slices.DeleteFunc(slices.Clone(pieces), func(other Piece) bool { return other.At != p.At }))
	}
	radius := float64(int(side * 0.31))
	centre = centre.plus(point{1, 1}.times(float64(others(before)-others(after)) * side / 9)).rounded()
	disc := box{centre, point{radius, radius}, radius}.shape()
	disc.Fill, disc.Text, disc.Ink, disc.Bold, disc.Tip = p.Colour, p.Text, figure.Paper, true, p.Name
	disc.Key, disc.Slides, disc.Focus = p.Name, true, true
	if p.Facing == [2]int{} {
		return []figure.Shape{disc}
	}
	tip := centre.toward(centre.plus(point{float64(p.Facing[1]), float64(p.Facing[0])}), side*0.56)
	base := centre.toward(tip, radius*0.55)
	path := fmt.Sprintf("M%vL%vL%vZ", tip, base.aside(centre, tip, radius*0.84), base.aside(centre, tip, -radius*0.84))
	return []figure.Shape{{Path: path, X: disc.X, Y: disc.Y, Fill: p.Colour, Key: p.Name + " →", Slides: true}, disc}
}

package scene

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/algonote/algonote/internal/figure"
)

// A Table is a DP table in the middle of being filled. Cells are {row, n}.
type Table struct {
	Values          [][]int // column 0 is not drawn
	RowNames        []string
	Filled          map[[2]int]bool
	Read            [][2]int
	Written, Picked [2]int
}

// Draw draws the table; a click on a cell sends event with its row and n − 1.
func (t Table) Draw(event, hint string) *figure.Scene {
	const left, top, width, height = 96, 24, 48, 40
	columns := len(t.Values[0]) - 1
	s := &figure.Scene{
		Label: "DP 표", Width: left + columns*width, Height: top + len(t.Values)*height, Scroll: true,
		Touch: &figure.Touch{Mode: "click", Event: event, Hint: hint, X: left, Y: top, W: width, H: height, Rows: len(t.Values), Columns: columns},
	}
	s.Add(figure.Shape{W: left, H: top, Text: "N", Ink: figure.Muted})
	for n := 1; n <= columns; n++ {
		s.Add(figure.Shape{X: left + (n-1)*width, W: width, H: top, Text: strconv.Itoa(n), Ink: figure.Muted})
	}
	for row, values := range t.Values {
		y := top + row*height
		s.Add(figure.Shape{Y: y + 2, W: left, H: 20, Text: fmt.Sprintf("DP[%d]", row)},
			figure.Shape{Y: y + 20, W: left, H: 16, Text: t.RowNames[row], Size: 11, Ink: figure.Muted})
		for n := 1; n <= columns; n++ {
			cell := [2]int{row, n}
			shape := figure.Shape{X: left + (n-1)*width + 2, Y: y + 2, W: width - 4, H: height - 4, Round: 5, Stroke: figure.Rule}
			if t.Filled[cell] {
				shape.Fill, shape.Text = figure.Wash, strconv.Itoa(values[n])
			}
			switch {
			case cell == t.Picked:
				shape.Fill, shape.Stroke, shape.Line, shape.Round, shape.Focus = figure.Green.Soft(), figure.Green, 2, height/2, true
			case cell == t.Written:
				shape.Fill, shape.Stroke, shape.Line, shape.Focus = figure.Orange.Soft(), figure.Orange, 3, t.Picked == [2]int{}
			case slices.Contains(t.Read, cell):
				shape.Fill, shape.Stroke, shape.Line, shape.Dashed = figure.Blue.Soft(), figure.Blue, 2, true
			}
			s.Add(shape)
		}
	}
	return s
}

// Rods draws each sum of n as a bar cut into its terms, under its group's name.
func Rods(n int, names []string, groups [][][]int) *figure.Scene {
	const width, height, heading = 240, 18, 26
	s := &figure.Scene{Label: fmt.Sprint(names, groups), Width: width}
	unit := min(40, width/n)
	for i, sums := range groups {
		s.Add(figure.Shape{Y: s.Height, W: width, H: heading, Text: fmt.Sprintf("%s: %d가지", names[i], len(sums)), Size: 13})
		s.Height += heading
		for _, sum := range sums {
			x := (width - unit*n) / 2
			for _, term := range sum {
				hue := figure.Hue(term - 1)
				s.Add(figure.Shape{X: x, Y: s.Height, W: unit*term - 2, H: height - 3, Round: 3, Fill: hue.Soft(), Text: strconv.Itoa(term), Size: 12})
				x += unit * term
			}
			s.Height += height
		}
	}
	return s
}

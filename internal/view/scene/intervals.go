package scene

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"github.com/algonote/algonote/internal/view/figure"
)

// Intervals are bars over a number line, each in a row of its own.
type Intervals struct {
	Label    string
	Bars     []Bar
	Pointers []Position

	// What any step needs, so that the picture holds still.
	Low, High          float64
	Rows, PointerRows  int
	NameWidth, EndRoom int
}

// A Bar is one interval, named by its Text.
type Bar struct {
	Cell
	Start, End Position
}

// A Position is a place on the line, and what is written there.
type Position struct {
	At   float64
	Text string
}

// Draw draws the bars with their ends in numbers, and the pointers as upright lines.
func (v Intervals) Draw() *figure.Scene {
	const height, pointerHeight, shortestLine, size = 26, 18, 170, TextSize
	left := v.NameWidth + 12 + v.EndRoom + 6
	length := max(shortestLine, phoneWidth-left-v.EndRoom-6)
	top := v.PointerRows*pointerHeight + 2
	bottom := top + max(1, v.Rows)*height + 4
	s := &figure.Scene{Label: v.Label, Width: left + length + v.EndRoom + 6, Height: bottom + 26}
	s.Pixels = s.Width * 9 / 8
	span := cmp.Or(v.High-v.Low, 1)
	xOf := func(at float64) int { return left + int(math.Round(float64(length)*max(0, min(1, (at-v.Low)/span)))) }
	text := func(text string, centre, y, h int) figure.Shape {
		width := figure.TextWidth(text, size) + 2
		return figure.Shape{X: max(0, min(s.Width-width, centre-width/2)), Y: y, W: width, H: h, Text: text}
	}

	for _, tick := range ticks(v.Low, v.Low+span, length/(v.EndRoom+14)) {
		label := text(tick.Text, xOf(tick.At), bottom+6, 18)
		label.Ink = figure.Muted
		s.Add(figure.Shape{Path: fmt.Sprintf("M%d %dV%d", xOf(tick.At), top, bottom+4), Stroke: "cell-rule", Line: 0.7}, label)
	}
	s.Add(walls("M%d %dh%d", left-6, bottom, length+12))
	for i, pointer := range v.Pointers {
		label := text(pointer.Text, xOf(pointer.At), i*pointerHeight, pointerHeight)
		label.Ink, label.Fill, label.Pin = figure.Orange, figure.Paper, pointer.Text
		s.Add(figure.Shape{Path: fmt.Sprintf("M%d %dV%d", xOf(pointer.At), (i+1)*pointerHeight, bottom), Stroke: figure.Orange, Line: 2}, label)
	}
	if len(v.Bars) == 0 {
		s.Add(empty(left, top, length, height))
	}
	var cells []Cell
	var shapes []int
	for i, bar := range v.Bars {
		from, to, y := xOf(bar.Start.At), xOf(bar.End.At), top+i*height
		width := max(5, to-from) // a moment still shows
		from -= (width - to + from) / 2
		shape := Cell{Fill: bar.Fill, Accent: bar.Accent}.solid(from, y+5, width, height-10)
		start, end := text(bar.Start.Text, 0, y+5, height-10), text(bar.End.Text, 0, y+5, height-10)
		start.X, start.Fill, end.X, end.Fill = from-3-start.W, figure.Paper, from+width+3, figure.Paper
		s.Add(figure.Shape{Y: y, W: v.NameWidth + 4, H: height, Text: bar.Text, Ink: figure.Muted}, start, end, shape)
		cells, shapes = append(cells, bar.Cell), append(shapes, len(s.Shapes)-1)
	}
	focusOn(s, cells, shapes)
	return fitted(s)
}

// ticks returns the multiples of a round step from low to high, which part that
// into at most the given number of stretches.
func ticks(low, high float64, most int) (found []Position) {
	exponent := 0
	if high-low < 1 {
		exponent = -6
	}
	for ; ; exponent++ {
		for _, digit := range []float64{1, 2, 5} {
			step := digit * math.Pow10(exponent)
			if (high-low)/step > float64(max(1, most)) {
				continue
			}
			for i := range most + 2 {
				if at := (math.Ceil(low/step) + float64(i)) * step; at <= high {
					found = append(found, Position{at, strconv.FormatFloat(at, 'f', max(0, -exponent), 64)})
				}
			}
			return found
		}
	}
}

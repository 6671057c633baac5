package scene

import (
	"cmp"
	"fmt"

	"github.com/algonote/algonote/internal/view/figure"
)

// A Container is the items of a stack, a queue or a map at one step.
type Container struct {
	Label        string
	Cells        []Cell
	Most, Widest int // its items and the width of their texts at any step, so that it holds still
}

const emptyWidth = 72

func empty(x, y, w, h int) figure.Shape {
	return figure.Shape{X: x, Y: y, W: w, H: h, Text: "비어 있음", Ink: figure.Muted}
}

func walls(format string, args ...any) figure.Shape {
	return figure.Shape{Path: fmt.Sprintf(format, args...), Stroke: figure.Muted, Line: 2}
}

// straightArrow runs level from x for a length, which is negative to the left.
func straightArrow(x, y, length int, colour figure.Colour) figure.Shape {
	back := -5 * cmp.Compare(length, 0)
	return figure.Shape{Path: fmt.Sprintf("M%d %dh%dm%d -5l%d 5l%d 5", x, y, length, back, -back, back), Stroke: colour, Line: 1.5}
}

// Stack draws the cells in a cup, the last on top. Of a tall one it shows the top.
func (c Container) Stack() *figure.Scene {
	const height, side, lip, mostShown = 32, 62, 10, 12
	slots, width := max(3, min(c.Most, mostShown)), max(emptyWidth, c.Widest+16)
	bottom := lip + slots*height
	s := &figure.Scene{Label: c.Label, Width: width + 2*side, Height: bottom + 4}
	s.Add(walls("M%d 0V%dh%dV0", side-4, bottom+2, width+8))
	shown, y := c.Cells, bottom
	if len(shown) > slots {
		shown, y = shown[len(shown)-slots+1:], y-height
		s.Add(figure.Shape{X: side, Y: y, W: width, H: height, Text: fmt.Sprintf("⋮ %d개", len(c.Cells)-len(shown)), Ink: figure.Muted})
	}
	for _, cell := range shown {
		y -= height
		s.Add(cell.solid(side, y+1, width, height-3))
	}
	if len(shown) == 0 {
		s.Add(empty(side, y-height, width, height))
	} else {
		s.Add(straightArrow(side+width+22, y+height/2, -12, figure.Orange), figure.Shape{X: side + width + 25, Y: y, W: side - 25, H: height, Text: "맨 위", Bold: true})
	}
	return fitted(s)
}

// Queue draws the cells in a pipe, which they enter at the right and leave at the left.
func (c Container) Queue() *figure.Scene {
	const height, side, mostKept = 44, 26, 16
	slots, width := max(4, len(c.Cells), min(c.Most, mostKept)), max(38, c.Widest+14)
	s := &figure.Scene{Label: c.Label, Width: slots*width + 2*side, Height: height + 22}
	s.Add(walls("M%d 1h%dM%[1]d %[3]dh%[2]d", side, slots*width, height-1),
		straightArrow(side-6, height/2, -18, figure.Muted), straightArrow(s.Width-2, height/2, -18, figure.Muted))
	if len(c.Cells) == 0 {
		s.Add(empty(side, 0, 4*width, height))
	}
	var shapes []int
	for i, cell := range c.Cells {
		shapes = append(shapes, len(s.Shapes))
		s.Add(cell.solid(side+i*width+2, 5, width-4, height-10))
		end := map[[2]bool]string{{true, true}: "앞·뒤", {true, false}: "앞", {false, true}: "뒤"}[[2]bool{i == 0, i == len(c.Cells)-1}]
		if end != "" {
			s.Add(figure.Shape{X: side + i*width, Y: height + 2, W: width, H: 20, Text: end, Bold: true, Pin: end + ": " + cell.Text})
		}
	}
	focusOn(s, c.Cells, shapes)
	return fitted(s)
}

// Map draws an arrow from each key to its cell, in as many columns as fit a phone.
// A set has keys alone: its Widest is 0. More is the number of entries left out.
func (c Container) Map(keys []Cell, widestKey, more int) *figure.Scene {
	const height, gap, shortColumn = 34, 20, 5
	keyWidth, arrow, valueWidth := max(36, widestKey+14), 24, max(36, c.Widest+14)
	if c.Widest == 0 {
		arrow, valueWidth = 0, 0
	}
	width := keyWidth + arrow + valueWidth + gap
	columns := max(1, min((phoneWidth+gap)/width, (c.Most+shortColumn-1)/shortColumn))
	rows := max(1, (c.Most+columns-1)/columns)
	s := &figure.Scene{Label: c.Label, Width: max(emptyWidth, columns*width-gap), Height: rows * height}
	if len(keys) == 0 {
		s.Add(empty(0, 0, s.Width, height))
	}
	var shapes []int
	for i, key := range keys {
		x, y := i/rows*width, i%rows*height+2
		shapes = append(shapes, len(s.Shapes))
		if s.Add(key.solid(x, y, keyWidth, height-5)); valueWidth > 0 {
			s.Add(straightArrow(x+keyWidth+5, y+height/2-2, arrow-10, figure.Muted), c.Cells[i].shape(x+keyWidth+arrow, y, valueWidth, height-5))
		}
	}
	if more > 0 {
		s.Add(figure.Shape{Y: s.Height, W: s.Width, H: 24, Text: "그 밖에 " + figure.Commas(more) + "개", Ink: figure.Muted})
		s.Height += 24
	}
	focusOn(s, keys, shapes)
	return fitted(s)
}

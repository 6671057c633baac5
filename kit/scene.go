package kit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Scene is a drawing of your own, for what no other view shows. Its units are
// yours, with (0, 0) at the top left, and it shrinks to fit.
type Scene struct {
	Label         string // what it shows, for screen readers
	Width, Height int
	Pixels        int // the widest that it is shown; Width unless set
	PerRow        int // how many like it share a row of a wide page: 1, 2 (unless set), 3 or 6
	Shapes        []Shape

	touch figure.Touch
}

// A Shape is a box with text at its centre, or else a path.
type Shape struct {
	X, Y, W, H int
	Round      int    // the radius of its corners
	Path       string // in place of the box, as SVG writes one: "M0 0h10v10z"

	Fill, Stroke Colour
	Line         float64 // the stroke's width in pixels
	Dashed       bool

	Text string
	Size int // of the text
	Ink  Colour

	Key string // a box with a key travels from its place in the picture before
}

// More colours, for shapes. The last three are alike in both themes, for a board
// whose colours have names.
const (
	Paper    Colour = "paper" // the page
	Ink      Colour = "ink"   // its text
	Hairline Colour = "cell-rule"
	White    Colour = "white-cell"
	Sky      Colour = "blue-cell"
	Black    Colour = "cut"
)

// Hue returns the ith colour of a series, from 0.
func Hue(i int) Colour { return Colour(figure.Hue(i)) }

// Warm returns a shape's colour for a level from 0 to 12, on which Black is readable.
func Warm(level int) Colour { return Colour(fmt.Sprint("tile-", max(0, min(level, 12)))) }

// TextWidth estimates how wide a text is at a size.
func TextWidth(text string, size int) int { return figure.TextWidth(text, size) }

// Add puts shapes on top of those that are there.
func (s *Scene) Add(shapes ...Shape) { s.Shapes = append(s.Shapes, shapes...) }

// OnClick divides the scene evenly into cells, which the pointer and the keyboard
// can press. [Frame.Clicked] reads that, and hint tells the reader what it does.
func (s *Scene) OnClick(name, hint string, rows, columns int) {
	s.touch = figure.Touch{Mode: "click", Event: name, Hint: hint, Rows: rows, Columns: columns}
}

// OnPaint is [Scene.OnClick] for [Frame.Painted], which follows a drag all along.
func (s *Scene) OnPaint(name, hint string, rows, columns int) {
	s.touch = figure.Touch{Mode: "paint", Event: name, Hint: hint, Rows: rows, Columns: columns}
}

// OnSwipe makes a swipe or an arrow key send "left", "down", "right" or "up" as
// the [Frame.Event] of that name.
func (s *Scene) OnSwipe(name, hint string) {
	s.touch = figure.Touch{Mode: "swipe", Event: name, Hint: hint, Rows: 1, Columns: 1}
}

// Scene adds a scene of up to 10,000 shapes, which follows as your code changes it.
func (f *Frame) Scene(title string, scene *Scene) {
	if scene == nil {
		f.Refuse("%s: 그릴 장면이 없습니다.", title)
	}
	f.run().Watch(func() trace.Drawing {
		held := *scene
		held.Shapes = slices.Clone(scene.Shapes)
		f.run().Spend(2 * trace.AllocationCost * len(held.Shapes))
		return func(trace.Moment) (figure.Panel, string) { return f.drawScene(title, held), "" }
	})
}

func (f *Frame) drawScene(title string, s Scene) figure.Panel {
	span, isKnown := map[int]figure.Span{0: "", 1: figure.Full, 2: "", 3: figure.Third, 6: figure.Sixth}[s.PerRow]
	if s.Width < 1 || s.Height < 1 || !isKnown {
		f.Refuse("%s: Width와 Height는 1 이상이고, PerRow는 1, 2, 3, 6 가운데 하나여야 합니다.", title)
	}
	f.checkSize(title, len(s.Shapes), mostPoints)
	drawn := &figure.Scene{Label: s.Label, Width: s.Width, Height: s.Height, Pixels: s.Pixels, Shapes: make([]figure.Shape, len(s.Shapes))}
	for i, shape := range s.Shapes {
		drawn.Shapes[i] = figure.Shape{
			X: shape.X, Y: shape.Y, W: shape.W, H: shape.H, Round: shape.Round, Path: shape.Path,
			Fill: f.tint(shape.Fill), Stroke: f.hue(shape.Stroke), Line: shape.Line, Dashed: shape.Dashed,
			Text: shape.Text, Size: shape.Size, Ink: f.hue(shape.Ink), Key: shape.Key,
		}
		if shape.Path != "" && shape.Fill != "" && shape.Stroke == "" { // or hairline gaps would part it from its neighbours
			drawn.Shapes[i].Stroke, drawn.Shapes[i].Line = drawn.Shapes[i].Fill, 0.5
		}
	}
	if touch := s.touch; touch.Mode != "" && f.run().IsLive() {
		if touch.Rows < 1 || touch.Columns < 1 {
			f.Refuse("%s: 누를 칸이 하나는 있어야 합니다.", title)
		}
		touch.Event, touch.W, touch.H = f.name(touch.Event), s.Width/touch.Columns, s.Height/touch.Rows
		drawn.Touch = &touch
	}
	return figure.Panel{Title: title, Span: span, Scene: drawn}
}

// tint is a colour as a fill, which text is readable on.
func (f *Frame) tint(colour Colour) figure.Colour {
	if slices.Contains([]Colour{Paper, Ink, Hairline, White, Sky, Black}, colour) || strings.HasPrefix(string(colour), "tile-") {
		return figure.Colour(colour)
	}
	return f.fill(colour)
}

// hue is a colour as a line or as text.
func (f *Frame) hue(colour Colour) figure.Colour {
	return figure.Colour(strings.TrimSuffix(string(f.tint(colour)), "-soft"))
}

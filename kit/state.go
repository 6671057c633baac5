package kit

import "slices"

// State returns a text that the figure remembers from one picture to the next,
// such as the moves of a game. It starts as initial, and a link carries it. Since
// anyone can edit a link, refuse a text that makes no sense.
func (f *Frame) State(name, initial string) string { return f.run().Param(f.name(name), initial) }

// Set changes a [Frame.State] or the value of a control, before or after it is read.
func (f *Frame) Set(name string, value any) { f.run().Set(f.name(name), value) }

// Changed reports whether the reader has just used one of the named controls or
// pictures. With no names, it reports whether they did anything at all: they did
// not for the first picture, or for that of a link.
func (f *Frame) Changed(names ...string) bool {
	if len(names) == 0 {
		return !f.run().Changed("")
	}
	return slices.ContainsFunc(names, func(name string) bool { return f.run().Changed(f.name(name)) })
}

// Event returns what the reader has just sent under a name: the text of an
// [Frame.Area], the way of a [Scene.OnSwipe], or the key of a [Tree.OnClick].
func (f *Frame) Event(name string) (value string, happened bool) {
	return f.run().Event(f.name(name))
}

// Clicked returns the {row, column} that the reader has just clicked in a scene of
// [Scene.OnClick]. After a drag, from is where it began; otherwise it is cell.
func (f *Frame) Clicked(name string, rows, columns int) (cell, from [2]int, happened bool) {
	return f.run().Cell(f.name(name), rows, columns)
}

// Painted returns the cell that the reader has just pressed in a scene of
// [Scene.OnPaint], or the one that their drag comes from and those that it reached.
func (f *Frame) Painted(name string, rows, columns int) (from [2]int, reached [][2]int, happened bool) {
	return f.run().Stroke(f.name(name), rows, columns)
}

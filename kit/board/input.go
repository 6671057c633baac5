package board

import (
	"cmp"
	"math/rand/v2"
	"strconv"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// An Input is the controls that choose a board: its side, examples, a random one,
// and the box [lesson.PasteLabel], which holds the board in the judge's format.
type Input struct {
	Problem *problem.Problem // whose solution takes the board
	MaxSide int
	Sides   []int // the powers of two on offer, if not every side is
	Presets []Preset
	Random  func(side int, rng *rand.Rand) [][]int
	Resize  func(cells [][]int, side int) [][]int

	PresetsInSight bool // the other controls are always folded
}

// A Preset is a board on the menu of examples.
type Preset struct {
	Name  string
	Build func(side int) [][]int
}

// Fixed builds a preset that has one size.
func Fixed(cells [][]int) func(int) [][]int {
	return func(int) [][]int { return grid.Clone(cells) }
}

const sideLabel, presetLabel, beforeResizing = "한 변 N", "예시", "원래 크기"

// Read adds the controls and returns the board.
func (in Input) Read(f *kit.Frame) [][]int {
	unfold := f.More()
	defer unfold()
	parse := func(text string) [][]int { return lesson.Arguments(f, in.Problem, text)[0].([][]int) }
	text := f.State(lesson.PasteLabel, Text(in.Presets[0].Build(0)))
	cells := parse(text)
	if !f.Changed(sideLabel) {
		f.Set(sideLabel, len(cells))
	}
	side := f.Stops(sideLabel, 0, 1, in.MaxSide, in.Sides...)
	if in.Sides != nil && side&(side-1) != 0 {
		f.Refuse("%s: 2의 거듭제곱이어야 합니다. 받은 값: %d", sideLabel, side)
	}
	// Each size is made from the board as it was last edited, so that shrinking loses nothing.
	edited := f.State(beforeResizing, "")
	switch {
	case f.Changed(lesson.PasteLabel):
		edited = ""
	case side != len(cells):
		edited = cmp.Or(edited, text)
		cells = in.Resize(parse(edited), side)
	}
	var names []string
	for _, preset := range in.Presets {
		names = append(names, preset.Name)
	}
	if in.PresetsInSight {
		unfold()
	}
	if index, picked := f.Menu(presetLabel, names...); picked {
		cells, edited = in.Presets[index].Build(side), ""
	}
	f.More()
	if rng := lesson.Random(f); rng != nil {
		cells, edited = in.Random(side, rng), ""
	}
	f.Area(lesson.PasteLabel, "")
	Keep(f, cells)
	f.Set(beforeResizing, edited)
	return cells
}

// Replaced reports whether the reader has just chosen another board.
func Replaced(f *kit.Frame) bool {
	return f.Changed(lesson.PasteLabel, presetLabel, sideLabel, "시드", "무작위")
}

// Keep stores a board that the reader has edited.
func Keep(f *kit.Frame, cells [][]int) {
	f.Set(lesson.PasteLabel, Text(cells))
	f.Set(sideLabel, len(cells))
	f.Set(beforeResizing, "")
}

// With returns the figure with a board for its first picture.
func With(fig lesson.Figure, cells [][]int) lesson.Figure {
	return fig.With(lesson.PasteLabel, Text(cells))
}

// Text writes a board in the judge's format.
func Text(cells [][]int) string {
	text := strconv.AppendInt(nil, int64(len(cells)), 10)
	for _, row := range cells {
		separator := byte('\n')
		for _, cell := range row {
			text = strconv.AppendInt(append(text, separator), int64(cell), 10)
			separator = ' '
		}
	}
	return string(text)
}

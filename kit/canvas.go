package kit

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Canvas adds a grid that the reader paints. It starts as start, whose values
// are indexes of looks; a click gives a cell the next look, and a drag spreads it.
// Canvas returns the painted cells, and their view for your code to mark. What was
// painted is kept when another control changes the size of start.
func (f *Frame) Canvas(label string, start [][]int, looks ...Look) ([][]int, *Grid) {
	r, key := f.run(), f.key(label)
	if len(looks) < 2 || len(start) == 0 || len(start[0]) == 0 {
		f.Refuse("%s: 칸이 하나 이상, 모양(kit.Look)이 둘 이상 있어야 합니다.", label)
	}
	f.checkSize(label, len(start)*len(start[0]), mostCells)
	for _, row := range start {
		if len(row) != len(start[0]) || slices.ContainsFunc(row, func(v int) bool { return v != Gap && (v < 0 || v >= len(looks)) }) {
			f.Refuse("%s: 행의 길이가 모두 같고, 값은 0부터 %d까지여야 합니다.", label, len(looks)-1)
		}
	}
	painted := f.readPainted(label, r.Param(key, ""), len(looks))
	if r.UsedControl() {
		followColumns(painted, start)
	}
	valueAt := func(at place) int {
		if value, found := painted[at]; found && start[at[0]][at[1]] != Gap {
			return value
		}
		return start[at[0]][at[1]]
	}

	event := key + " 칠하기"
	if from, stroke, touched := r.Stroke(event, len(start), len(start[0])); touched && valueAt(from) != Gap {
		if len(stroke) == 0 {
			painted[from] = (valueAt(from) + 1) % len(looks)
		}
		for _, at := range stroke {
			painted[at] = valueAt(from)
		}
		r.Rewind()
	}
	if r.Button(key+" 지우기", label+" 처음대로") {
		clear(painted)
	}
	r.Set(key, writePainted(painted))

	cells := make([][]int, len(start))
	for row := range start {
		for column := range start[row] {
			cells[row] = append(cells[row], valueAt(place{row, column}))
		}
	}
	view := f.Grid(label, cells, looks...)
	if r.IsLive() {
		view.event = event
	}
	return cells, view
}

// followColumns moves the paint of a column that has one cell to that cell, so that
// the steps of a staircase keep theirs when it grows.
func followColumns(painted map[place]int, start [][]int) {
	for _, at := range slices.SortedFunc(maps.Keys(painted), inReadingOrder) {
		var cells []place
		for row := range start {
			if at[1] >= 0 && at[1] < len(start[row]) && start[row][at[1]] != Gap {
				cells = append(cells, place{row, at[1]})
			}
		}
		if len(cells) == 1 && len(start) > 1 {
			value := painted[at]
			delete(painted, at)
			painted[cells[0]] = value
		}
	}
}

func inReadingOrder(a, b place) int { return slices.Compare(a[:], b[:]) }

// Painted cells are kept as "row.column.value", with underscores between them.

func (f *Frame) readPainted(label, text string, looks int) map[place]int {
	painted := map[place]int{}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '_' }) {
		var at place
		var value int
		if _, err := fmt.Sscanf(word, "%d.%d.%d", &at[0], &at[1], &value); err != nil || value < 0 || value >= looks {
			f.Refuse("%s: 칠한 칸의 기록을 읽을 수 없습니다.", label)
		}
		painted[at] = value
	}
	return painted
}

func writePainted(painted map[place]int) string {
	var words []string
	for _, at := range slices.SortedFunc(maps.Keys(painted), inReadingOrder) {
		words = append(words, fmt.Sprintf("%d.%d.%d", at[0], at[1], painted[at]))
	}
	return strings.Join(words, "_")
}

package kit

import (
	"maps"
	"slices"
	"strconv"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Table is a DP table that records its own reads and writes. A step shows the
// cells that it read, with arrows to the one that it wrote, and a click on any
// cell shows which cells it came from.
type Table struct {
	axes
	marks
	values  []int
	writes  trace.History[place, write]
	isDrawn bool // and not only counted
	reading []place
	readAt  int // steps taken when reading began
	widest  int

	picked  int // from 1, in reading order
	event   string
	isAsked bool
}

type write struct {
	value   int
	sources []place
}

// Table adds a table of zeros, which show once they are set. To be drawn, it may
// have 2,500 cells.
func (f *Frame) Table(title string, rows, columns int) *Table {
	const mostCounted = 50_000_000
	r := f.run()
	if rows < 1 || columns < 1 {
		f.Refuse("%s: 행과 열이 하나씩은 있어야 합니다. 받은 크기: %d×%d", title, rows, columns)
	}
	t := &Table{axes: axes{frame: f, title: title, height: rows, width: columns}, marks: f.newMarks()}
	size := min(rows, mostCounted+1) * min(columns, mostCounted+1)
	if !r.IsMeasuring() {
		f.checkSize(title, size, mostCells)
		t.number(rows, columns)
		t.writes, t.isDrawn = trace.NewHistory[place, write](r), true
	}
	f.checkSize(title, size, mostCounted)
	t.values = make([]int, size)
	if r.IsLive() {
		t.takeClick()
	}
	r.Later(t.draw)
	return t
}

// takeClick keeps the picked cell until the reader does anything else.
func (t *Table) takeClick() {
	r, suffix := t.frame.run(), t.frame.pickSuffix()
	t.event = "cell" + suffix
	t.picked, _ = figure.ParseInt(r.Param("picked"+suffix, "0"))
	if cell, _, touched := r.Cell(t.event, t.height, t.width); touched {
		t.picked = cell[0]*t.width + cell[1] + 1
	} else if !r.Changed("") || t.picked < 0 || t.picked > len(t.values) {
		t.picked = 0
	}
	r.Set("picked"+suffix, t.picked)
	r.Lapsing = append(r.Lapsing, "picked"+suffix)
}

func (t *Table) index(row, column int) int {
	switch {
	case row >= 0 && row < t.height && column >= 0 && column < t.width:
	case t.rows == nil && t.height == 1:
		t.frame.Refuse("%s: 칸이 %d개인데 [%d]에 접근했습니다.", t.title, t.width, column)
	default:
		t.frame.Refuse("%s: 크기가 %d×%d인데 [%d][%d]에 접근했습니다.", t.title, t.height, t.width, row, column)
	}
	return row*t.width + column
}

// Get returns a cell's value, and marks the cell as read.
func (t *Table) Get(row, column int) int {
	value := t.values[t.index(row, column)]
	if r, at := t.frame.run(), (place{row, column}); t.isDrawn {
		t.forgetOldReads()
		if !slices.Contains(t.reading, at) {
			t.reading = append(t.reading, at)
		}
		t.accent(r, at, scene.Read)
	}
	return value
}

func (t *Table) forgetOldReads() {
	if steps := t.frame.run().Steps; t.readAt != steps {
		t.reading, t.readAt = nil, steps
	}
}

// Set writes a cell. It came from the cells read since the last Set or [Step].
// Each write counts as one unit of work.
func (t *Table) Set(row, column, value int) {
	r, at := t.frame.run(), place{row, column}
	t.values[t.index(row, column)] = value
	if r.Work++; t.isDrawn {
		t.forgetOldReads()
		t.writes.Set(at, write{value, t.reading})
		t.reading = nil
		t.widest = max(t.widest, roomFor(strconv.Itoa(value)))
		t.wrote(r, at)
	}
}

// Mark highlights a cell in the next step.
func (t *Table) Mark(row, column int) {
	t.index(row, column)
	t.accent(t.frame.run(), place{row, column}, scene.Written)
}

// Hide is [Grid.Hide] for a table.
func (t *Table) Hide(row, column int) {
	t.index(row, column)
	t.hide(t.frame.run(), place{row, column})
}

// Paint colours a cell from now on, as for the way back through the table.
func (t *Table) Paint(row, column int, colour Colour) {
	t.index(row, column)
	t.fills.Set(place{row, column}, t.frame.fill(colour))
}

// Picked returns the cell that the reader has clicked, to say more about it.
func (t *Table) Picked() (row, column int, ok bool) {
	t.isAsked = true
	return max(0, t.picked-1) / t.width, max(0, t.picked-1) % t.width, t.picked > 0
}

func (t *Table) draw(now trace.Moment) (figure.Panel, string) {
	writes, marks := t.writes.At(now), t.at(now)
	if !now.IsPlayer { // every cell was read and written at once, which says nothing
		marks.accents = maps.Clone(marks.accents)
		maps.DeleteFunc(marks.accents, func(at place, accent scene.Accent) bool { return marks.written[at] || accent == scene.Read })
	}
	drawn := scene.Table{Label: t.title, Rows: t.rows, Columns: t.columns, Cells: make([][]scene.Cell, t.height)}
	for i := range t.values {
		at, text := place{i / t.width, i % t.width}, ""
		if written, isSet := writes[at]; isSet {
			if text = strconv.Itoa(written.value); marks.fills[at] == "" {
				marks.fills[at] = figure.Wash
			}
		}
		drawn.Cells[at[0]] = append(drawn.Cells[at[0]], marks.cell(at, text))
	}
	t.frame.showInfinity(drawn.Cells...)
	written := slices.Collect(maps.Keys(marks.written))
	switch picked := (place{(t.picked - 1) / t.width, (t.picked - 1) % t.width}); {
	case t.picked > 0:
		pointAt(&drawn, picked, writes[picked].sources)
	case len(written) == 1 && now.IsPlayer:
		drawn.Arrows = arrowsTo(written[0], writes[written[0]].sources)
	}
	return t.panel(drawn, now), ""
}

// pointAt shows one cell and its sources, in place of the step's.
func pointAt(drawn *scene.Table, picked place, sources []place) {
	for _, row := range drawn.Cells {
		for c := range row {
			if row[c].Accent == scene.Read {
				row[c].Accent = scene.Unaccented
			}
		}
	}
	for _, at := range sources {
		drawn.Cells[at[0]][at[1]].Accent = scene.Read
	}
	drawn.Cells[picked[0]][picked[1]].Accent, drawn.Arrows = scene.Picked, arrowsTo(picked, sources)
}

func arrowsTo(to place, sources []place) (arrows [][2]place) {
	const mostArrows = 8 // more would hide the table
	for _, from := range sources {
		if from != to && len(sources) <= mostArrows {
			arrows = append(arrows, [2]place{from, to})
		}
	}
	return arrows
}

func (t *Table) panel(drawn scene.Table, now trace.Moment) figure.Panel {
	texts, widest := textsOf(drawn.Cells)
	drawn.Widest = max(widest, t.widest)
	s := drawn.Draw()
	s.Touch.Mode, s.Touch.Event, s.Touch.Hint = "click", t.event, "칸을 누르면 어느 칸에서 왔는지 보입니다. 키보드: 화살표, Enter"
	if t.isAsked {
		s.Touch.Hint = "칸을 누르면 그 칸의 설명이 나옵니다. 키보드: 화살표, Enter"
	}
	if t.event == "" {
		s.Touch = nil
	}
	title := t.title
	if now.IsPlayer {
		title = trace.Noted(title, "굵은 테두리는 쓰는 칸", "점선은 읽는 칸")
	}
	return figure.Panel{Title: title, Span: spanOf(s), Scene: s, Table: t.table(texts)}
}

// A Row is a [Table] with one index.
type Row struct{ table *Table }

// Row adds a table of one row.
func (f *Frame) Row(title string, length int) Row {
	t := f.Table(title, 1, length)
	t.rows = nil
	return Row{t}
}

// Get returns a cell's value, and marks the cell as read.
func (r Row) Get(i int) int { return r.table.Get(0, i) }

// Set writes a cell, as [Table.Set] does.
func (r Row) Set(i, value int) { r.table.Set(0, i, value) }

// Mark highlights a cell in the next step.
func (r Row) Mark(i int) { r.table.Mark(0, i) }

// Hide is [Grid.Hide] for a row.
func (r Row) Hide(i int) { r.table.Hide(0, i) }

// Paint colours a cell from now on.
func (r Row) Paint(i int, colour Colour) { r.table.Paint(0, i, colour) }

// Columns labels the cells.
func (r Row) Columns(labels any) { r.table.Columns(labels) }

// Package format reads, writes, generates and shrinks the inputs of problems.
// All four follow from a [Layout], which is composed of shapes.
package format

import (
	"slices"

	"github.com/algonote/algonote/internal/grid"
)

// A Question is one input, in the order of its layout.
type Question struct {
	Numbers []int   // the values of each Line, and the length of each word on its own
	Tables  []Table // everything else

	known *lexicon   // the words that those values stand for
	tests []Question // of Tests, whose count is the only number
	text  string     // of Custom
}

// values is about how many values q has.
func (q Question) values() int {
	count := len(q.Numbers) + len(q.text)/4
	for _, t := range q.Tables {
		count += len(t.Cells)
	}
	return count
}

// A Table is a list (one row), rows, a grid or a word (one row of positions in
// its alphabet). A triangle is the lower left half of a square.
type Table struct {
	Rows, Columns int
	Cells         []int  // row after row
	bytes         []int8 // replaces Cells after ReadCompact
	text          string // so does this, in a word
}

func tableOf(rows, columns int, cell func(r, c int) int) Table {
	t := Table{Rows: rows, Columns: columns, Cells: make([]int, rows*columns)}
	for r := range rows {
		for c := range columns {
			t.Cells[r*columns+c] = cell(r, c)
		}
	}
	return t
}

func (t Table) at(r, c int) int { return t.Cells[r*t.Columns+c] }

func (t Table) row(r int) []int { return t.Cells[r*t.Columns : (r+1)*t.Columns : (r+1)*t.Columns] }

// Grid returns a copy of the rows.
func (t Table) Grid() [][]int { return grid.Of(t.Rows, t.Columns, t.at) }

// Bytes returns the rows of a grid of small values, which must not be changed.
func (t Table) Bytes() [][]int8 {
	if t.bytes != nil {
		return slices.Collect(slices.Chunk(t.bytes, t.Columns))
	}
	return grid.Of(t.Rows, t.Columns, func(r, c int) int8 { return int8(t.at(r, c)) })
}

func (q Question) withNumber(slot, value int) Question {
	q.Numbers = slices.Clone(q.Numbers)
	q.Numbers[slot] = value
	return q
}

func (q Question) withTable(index int, t Table) Question {
	q.Tables = slices.Clone(q.Tables)
	q.Tables[index] = t
	return q
}

func (q Question) equal(other Question) bool {
	sameWords := q.known == other.known || q.known != nil && other.known != nil && slices.Equal(q.known.words, other.known.words)
	return sameWords && q.text == other.text && slices.Equal(q.Numbers, other.Numbers) &&
		slices.EqualFunc(q.Tables, other.Tables, func(a, b Table) bool { return slices.Equal(a.Cells, b.Cells) })
}

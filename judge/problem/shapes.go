package problem

import (
	"fmt"
	"math/rand/v2"

	"github.com/algonote/algonote/internal/judge/format"
)

// A Shape is one or more lines of an input. A [Value] is a line by itself.
//
// Each shape gives the solution one argument, and a [Line] one for each of its
// values. A function may leave out all the numbers that are the length of a
// later shape, since len tells them.
type Shape = format.Shape

// A Bound is a limit or a length: an int, or a string with a Go expression of
// earlier numbers, such as "N", "N-1", "1<<n - 1" or "min(N, 10)". The name of a
// word stands for its length.
type Bound interface{ int | string }

// A Value is an [Int], a [Word], a [Text] or a [OneOf]. The solution gets an int
// for the first, and a string for the others.
type Value = format.Field

// A Number is a [Value] that comes from [Int]. These methods return a changed copy:
//
//	PowerOf(base int)    only the powers of base within the range
//	OrZero()             0 as well, as for an empty cell
//	Reads(low, high int) Solve takes this wider range, while cases keep to the first
//	Until(ending string) a count that the input does not state, of [Tests] or of the
//	                     rows just after it; they end at the line ending, or at [EndOfFile]
type Number = Value

// EndOfFile is the ending, for Until, of an input that has no last line of its own.
const EndOfFile = ""

// Int is an integer from low to high, both included. Messages and later bounds
// call it by its name.
func Int[Low, High Bound](name string, low Low, high High) Number {
	return format.Int(name, low, high)
}

// The usual letters of a [Word].
const (
	Lowercase = "abcdefghijklmnopqrstuvwxyz"
	Uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	Numerals  = "0123456789"
)

// Word is shortest to longest letters, and at least one. Reads widens those lengths.
func Word[Shortest, Longest Bound](name string, shortest Shortest, longest Longest, letters string) Value {
	return format.Word(name, shortest, longest, letters)
}

// Text is a [Word] that may have spaces, though not at its ends. It takes the
// rest of its line.
func Text[Shortest, Longest Bound](name string, shortest Shortest, longest Longest, letters string) Value {
	return format.Text(name, shortest, longest, letters)
}

// OneOf is one of a few words, such as L or D.
func OneOf(name string, choices ...string) Value { return format.OneOf(name, choices...) }

// Line is several values on one line.
func Line(values ...Value) Shape { return format.Line(values...) }

// List is length values on one line. The solution gets an []int or a []string.
func List[Length Bound](length Length, value Value) Shape { return format.List(length, value) }

// Array is a [List] in the form [1,2,3].
func Array[Length Bound](length Length, value Number) Shape { return format.Array(length, value) }

// Permutation is a [List] of the numbers from 1 to length, each once.
func Permutation[Length Bound](length Length, name string) Shape {
	return Distinct(List(length, Int(name, 1, length)))
}

// Rows is count lines with these values on each. A bound may name an earlier
// number of its line. The solution gets a slice of the values if a line has one,
// and otherwise of any struct with a field for each. Where all are of one type,
// it may also be a slice of slices or of arrays, such as [][2]int.
func Rows[Count Bound](count Count, values ...Value) Shape { return format.Rows(count, values...) }

// A Form is one kind of line of [Commands].
type Form = format.Command

// Command is a line that starts with the word name and goes on with these values.
func Command(name string, values ...Value) Form { return Form{Name: name, Fields: values} }

// Commands is count lines that differ by their first word, as "push 3" and "pop"
// do. The solution gets them as [Rows] of that word and then each value that a
// command has. Commands share a value that they name alike, and one that a
// command lacks is 0 or "".
func Commands[Count Bound](count Count, forms ...Form) Shape { return format.Commands(count, forms...) }

// Grid is rows lines of columns values. The solution gets an [][]int or a [][]string.
func Grid[Rows, Columns Bound](rows Rows, columns Columns, cell Value) Shape {
	return format.Grid(rows, columns, cell)
}

// Digits is a [Grid] of values from 0 to 9 with no spaces between them.
func Digits[Rows, Columns Bound](rows Rows, columns Columns, cell Number) Shape {
	return format.Digits(rows, columns, cell)
}

// Letters is a grid of letters with no spaces between them. The solution gets a
// []string or, if they are ASCII, a [][]byte.
func Letters[Rows, Columns Bound](rows Rows, columns Columns, name, letters string) Shape {
	return format.Letters(rows, columns, name, letters)
}

// Triangle is rows lines, of one value, two values and so on. The solution gets
// an [][]int.
func Triangle[Rows Bound](rows Rows, cell Number) Shape { return format.Triangle(rows, cell) }

// Edges is [Rows] that start with two different nodes, numbered from 1 to nodes,
// and go on with the extra values, such as a weight. An edge may repeat. The
// cases include long paths, a star and sparse connected graphs.
func Edges[Count, Nodes Bound](count Count, nodes Nodes, extra ...Value) Shape {
	return format.Edges(count, nodes, extra...)
}

// Tree is the nodes-1 [Edges] of a tree. They come in any order, and so do their ends.
func Tree[Nodes Bound](nodes Nodes, extra ...Value) Shape {
	return Connected(Edges(fmt.Sprintf("(%v)-1", nodes), nodes, extra...))
}

// Connected returns [Edges] that join all their nodes, whichever way they point.
func Connected(edges Shape) Shape { return format.Connected(edges) }

// Acyclic returns [Edges] that point from their first node and form no cycle: a DAG.
func Acyclic(edges Shape) Shape { return format.Acyclic(edges) }

// Simple returns [Edges] with at most one between two nodes, whichever way it points.
func Simple(edges Shape) Shape { return format.Simple(edges) }

// Distinct returns a list or grid with no value twice, or rows of which no two
// agree in all the named values. With no name, that is whole rows, or the ends of
// [Edges] in their order.
func Distinct(shape Shape, names ...string) Shape { return format.Distinct(shape, names...) }

// Sorted returns a list or rows in rising order. Rows compare by their first
// value, then by their second, and so on.
func Sorted(shape Shape) Shape { return format.Sorted(shape) }

// Walled returns a [Grid], [Digits] or [Letters] whose whole border is wall.
func Walled[Wall int | rune](grid Shape, wall Wall) Shape { return format.Walled(grid, int(wall)) }

// Tests is a whole input: a line with their count, and then these shapes for each
// test. The solution is called once for each, with its values.
func Tests(count Number, shapes ...Shape) Shape { return format.Tests(count, shapes...) }

// Total returns [Tests] in which a bound such as "N" adds up to at most most.
// Without it, the tests of one case share about a million values.
func Total(tests Shape, sum string, most int) Shape { return format.Total(tests, sum, most) }

// Queries is [Tests] of one [Line].
func Queries(count Number, values ...Value) Shape { return format.Queries(count, values...) }

// Custom is a whole input in any other format. The solution gets what read
// returns. The text that read gets has an LF after each line, no blank line and
// no space at the ends of a line. Its error, or its panic, refuses the input.
// Cases come from generate, with sizes in the range of size; it must take its
// randomness from random. A failed case shrinks to a smaller generated one, less
// the lines that read can do without.
func Custom[T any](size Number, read func(text string) (T, error), generate func(random *rand.Rand, size int) string) Shape {
	return format.Custom(size, read, generate)
}

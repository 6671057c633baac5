package problem

import "github.com/algonote/algonote/internal/judge/format"

// A Shape is one or more lines of an input. A [Number] is a line by itself.
//
// Each shape gives the solution one argument, and a [Line] one for each of its
// numbers. A function may leave out all the numbers that are the length of a
// later shape, since len tells them.
type Shape = format.Shape

// A Bound is a limit or a length: an int, or a string with a Go expression of
// earlier numbers, such as "N", "N-1", "1<<n - 1" or "min(N, 10)". The name of a
// word stands for its length.
type Bound interface{ int | string }

// A Number is an integer with its limits. These methods return a changed copy:
//
//	PowerOf(base int)    only the powers of base within the range
//	OrZero()             0 as well, as for an empty cell
//	Reads(low, high int) Solve takes this wider range, while cases keep to the first
type Number = format.Field

// Int is an integer from low to high, both included. Messages and later bounds
// call it by its name. The solution gets an int.
func Int[Low, High Bound](name string, low Low, high High) Number {
	return format.Int(name, low, high)
}

// Line is several numbers on one line.
func Line(numbers ...Number) Shape { return format.Line(numbers...) }

// List is length values on one line. The solution gets an []int.
func List[Length Bound](length Length, value Number) Shape { return format.List(length, value) }

// Rows is count lines with these numbers on each. A bound may name an earlier
// number of its line. The solution gets an []int for one number a line, and
// otherwise an [][]int or a slice of arrays, such as [][2]int.
func Rows[Count Bound](count Count, numbers ...Number) Shape { return format.Rows(count, numbers...) }

// Grid is rows lines of columns values. The solution gets an [][]int.
func Grid[Rows, Columns Bound](rows Rows, columns Columns, cell Number) Shape {
	return format.Grid(rows, columns, cell)
}

// Digits is a [Grid] of values from 0 to 9 with no spaces between them.
func Digits[Rows, Columns Bound](rows Rows, columns Columns, cell Number) Shape {
	return format.Digits(rows, columns, cell)
}

// Triangle is rows lines, of one value, two values and so on. The solution gets
// an [][]int.
func Triangle[Rows Bound](rows Rows, cell Number) Shape { return format.Triangle(rows, cell) }

// Edges is [Rows] that start with two different nodes, numbered from 1 to nodes,
// and go on with the extra numbers, such as a weight. An edge may repeat.
func Edges[Count, Nodes Bound](count Count, nodes Nodes, extra ...Number) Shape {
	return format.Edges(count, nodes, extra...)
}

// The usual letters of a [Word].
const (
	Lowercase = "abcdefghijklmnopqrstuvwxyz"
	Uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// Word is a line of shortest to longest letters, and at least one. The solution
// gets a string.
func Word[Shortest, Longest Bound](name string, shortest Shortest, longest Longest, letters string) Shape {
	return format.Word(name, shortest, longest, letters)
}

// Queries is a whole input: a line with their count, and then a line of these
// numbers for each query. The solution is called once for each, with its numbers.
func Queries(count Number, numbers ...Number) Shape { return format.Queries(count, numbers...) }

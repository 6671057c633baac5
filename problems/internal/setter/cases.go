package setter

import (
	"fmt"
	"math/rand/v2"

	"github.com/algonote/algonote/internal/judge/format"
)

// Line returns the values as a line of input.
func Line(values ...int) string {
	text := fmt.Sprint(values)
	return text[1:len(text)-1] + "\n"
}

// Lines returns an input for each value, which is all that the input holds.
func Lines(values []int) (cases []string) {
	for _, value := range values {
		cases = append(cases, Line(value))
	}
	return cases
}

// Rows returns a line for each row.
func Rows(rows [][]int) string { return format.Collect(func(w *format.Writer) { w.Rows(rows) }) }

// Counted returns a line with the number of rows, and then the rows.
func Counted(rows [][]int) string { return Line(len(rows)) + Rows(rows) }

// UpTo returns 1, 2 … n.
func UpTo(n int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = i + 1
	}
	return values
}

// Between returns a value from low to high, both included.
func Between(random *rand.Rand, low, high int) int {
	return low + random.IntN(high-low+1)
}

// Draw returns count values from low to high.
func Draw(random *rand.Rand, count, low, high int) []int {
	values := make([]int, count)
	for i := range values {
		values[i] = Between(random, low, high)
	}
	return values
}

// Sum adds the values up in their own type, overflow included.
func Sum[T int | int32](values []T) T {
	var sum T
	for _, value := range values {
		sum += value
	}
	return sum
}

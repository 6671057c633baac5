// Package book writes the inputs of the ladders in the lessons.
package book

import (
	"fmt"

	"github.com/algonote/algonote/internal/judge/format"
)

// Line returns the values as a line of input.
func Line(values ...int) string {
	text := fmt.Sprint(values)
	return text[1:len(text)-1] + "\n"
}

// Counted returns a line with the number of rows, and then the rows.
func Counted(rows [][]int) string {
	return format.Collect(func(w *format.Writer) {
		w.Ints(len(rows))
		w.Rows(rows)
	})
}

// UpTo returns 1, 2 … n.
func UpTo(n int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = i + 1
	}
	return values
}

// Package algo solves the problems of the algonote book: recursion, divide and
// conquer, dynamic programming, backtracking, graph search and binary search.
//
// Every problem has a fast form, tested against brute force. Those that the
// first eight lessons teach come in three forms, told apart by name:
//
//   - X is the fast form, the one to call for an answer.
//   - XTaught is the simple form that the lesson teaches. It counts its [Work]
//     and reports each [Step] to an [Observer], which may be nil.
//   - XBrute tries everything. It shares no idea with the other two and is
//     there to check them on small inputs.
//
// Grids are indexed [row][column] from the top left, counting from 0. No
// function changes its arguments. An argument outside the stated limits gives
// an error that names the limit, never a panic. The package needs a 64-bit int.
package algo

import "fmt"

func inRange(name string, value, lo, hi int) error {
	if value < lo || value > hi {
		return fmt.Errorf("algo: %s is %d, want %d to %d", name, value, lo, hi)
	}
	return nil
}

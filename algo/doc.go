// Package algo solves the problems of the algonote book, from recursion and
// dynamic programming to simulation, data structures and shortest paths.
//
// X is the form to call for an answer. XBrute tries everything; it shares no idea
// with X and is there to check it on small inputs.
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

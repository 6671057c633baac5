// Package problems is the catalogue of the book's problems. Each is a folder
// named by its number:
//
//	problem.go        Definition, with the Spec
//	cases.go          its cases, where they are written out
//	wrong.go          two or more wrong solutions, which the cases must reject
//	right.go          right functions as a learner writes them, if any
//	statement.md      the statement; statement.en.md has it in English
//	hints.md          a list of two or three hints
//	explanation.md    the idea, why it is right, its cost and its traps, for the site
//	samples/NAME.in   the samples, each with NAME.out, worked out without the solver
//	testdata/NAME.in  more such pairs, which are not shown
//	slow/WAY.cpp      programs, in any language, that must run out of time or memory
//
// Its programs are in solutions/NUMBER. `make new-problem` starts all of this.
// Nothing is made at start-up, and one problem's package links no other's.
package problems

//go:generate go run ./internal/catalogue

import (
	"strconv"

	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

type entry struct {
	number int
	define func() setter.Definition
}

// All returns the problems in the order in which the notebooks state them, and
// then the others by number.
func All() []*problem.Problem {
	all := make([]*problem.Problem, len(catalogue))
	for i, e := range catalogue {
		all[i] = e.define().Problem()
	}
	return all
}

// Candidates returns the problems that a number or a name may mean. For a number
// that is the one problem, since making all takes as long as solving a small input.
func Candidates(key string) []*problem.Problem {
	number, _ := strconv.Atoi(key) // no problem has the number 0
	for _, e := range catalogue {
		if e.number == number {
			return []*problem.Problem{e.define().Problem()}
		}
	}
	return All()
}

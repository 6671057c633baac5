package judge

import (
	"slices"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/judge/problem"
)

type lesson struct {
	problems func() []*problem.Problem
	numbers  []string
}

// Problems returns the catalogue, lesson by lesson, with each lesson's own
// problem before its practice problems.
func Problems() []*problem.Problem {
	var all []*problem.Problem
	for _, lesson := range lessons {
		all = append(all, lesson.problems()...)
	}
	return all
}

// Find returns the problem with the given number or name: one that this program
// made with [problem.New], or else one of the catalogue.
func Find(name string) (*problem.Problem, error) {
	// Making the whole catalogue takes as long as solving a small input.
	for _, lesson := range lessons {
		if slices.Contains(lesson.numbers, name) {
			return grading.Find(lesson.problems(), name)
		}
	}
	return grading.Find(Problems(), name)
}

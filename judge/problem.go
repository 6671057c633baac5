package judge

import (
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems"
)

// Problems returns the catalogue, in the order of the lessons.
func Problems() []*problem.Problem { return problems.All() }

// Find returns the problem with the given number or name: one that this program
// made with [problem.New], or else one of the catalogue.
func Find(name string) (*problem.Problem, error) {
	return grading.Find(problems.Candidates(name), name)
}

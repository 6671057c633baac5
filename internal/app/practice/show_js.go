package practice

import (
	"os"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/judge/problem"
)

// Show does nothing in the browser.
func Show(*problem.Problem, error) {}

// ShowOwn answers the panel if p is the problem that it is for.
func ShowOwn(p *problem.Problem) {
	if g := (*grading.Problem)(p); g.Err() == nil && g.Key() == os.Getenv(ProblemVariable) {
		Serve(p, nil, nil)
	}
}

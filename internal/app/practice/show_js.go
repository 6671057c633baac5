//go:build !kernel

package practice

import (
	"os"

	"github.com/algonote/algonote/judge/problem"
)

// Show does nothing in the browser.
func Show(*problem.Problem, error) {}

// ShowOwn answers the panel if p is the problem that it is for.
func ShowOwn(p *problem.Problem) {
	if p.Err() == nil && p.Key() == os.Getenv(ProblemVariable) {
		Serve(p, nil, nil)
	}
}

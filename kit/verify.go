//go:build !js

package kit

import (
	"fmt"
	"os"

	"github.com/algonote/algonote/judge/problem"
)

// verifyInBuild fails the cell if it shows a faulty problem of an author's while
// scripts/book/executing runs it, so that no reader is judged by that problem.
func verifyInBuild(p *problem.Problem) {
	// Those that are not even defined say so where they are shown.
	if os.Getenv("ALGONOTE_BUILD") == "" || p.Err() != nil || p.Number != 0 {
		return
	}
	if err := p.Verify(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

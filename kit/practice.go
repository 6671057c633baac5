package kit

import (
	"github.com/algonote/algonote/internal/app/practice"
	"github.com/algonote/algonote/judge/problem"
)

// Practice states a problem: its statement, samples, limits and folded hints. On
// a published site that becomes a panel, which judges the reader's Python, C++ or
// Go program in their browser, and the problem gets a page of its own.
//
// The cell's own program does the judging, so the site carries the problem's
// solution in compiled form. As for [Figure], the cell runs again from its top.
func Practice(p *problem.Problem) {
	verifyInBuild(p)
	practice.ShowOwn(p)
}

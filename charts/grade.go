package charts

import (
	"github.com/algonote/algonote/internal/app/verdict"
	"github.com/algonote/algonote/internal/view/notebook"
	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/lessons"
)

// Grade is [kit.Grade] for the problem with the given number or name: one of the
// book's, or one that an earlier cell has made. A function of the wrong type is
// told the right one.
func Grade(name string, solution any) {
	if !notebook.IsKernel {
		return
	}
	p, err := judge.Find(name)
	if err != nil {
		notebook.Show(verdict.Figure(nil, problem.Report{}, err), nil)
		return
	}
	kit.Grade(lessons.Illustrated(p), solution)
}

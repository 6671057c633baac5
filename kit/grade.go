package kit

import (
	"github.com/algonote/algonote/internal/app/verdict"
	"github.com/algonote/algonote/internal/view/notebook"
	"github.com/algonote/algonote/judge/problem"
)

// Grade judges a function on a problem, and shows the verdict. If the function
// fails, it draws a small input that still fails, with its result beside the
// right one. [problem.Problem.Grade] says how the function is run.
func Grade(p *problem.Problem, solution any) {
	if notebook.IsKernel {
		report, err := p.Grade(solution)
		notebook.Show(verdict.Figure(p, report, err), nil)
	}
}

// Illustrate gives a problem a drawing of its counterexamples, and returns the
// problem. draw takes a *Frame and then the parameters of the problem's solution;
// after those it may take two strings, the right output and the reader's:
//
//	func(f *kit.Frame, a, b string)
//	func(f *kit.Frame, a, b string, want, got string)
//
// The drawing is a still picture of its end, so it may be a player's function.
func Illustrate(p *problem.Problem, draw any) *problem.Problem {
	verdict.Illustrate(p, draw)
	return p
}

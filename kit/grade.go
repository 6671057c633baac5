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
		verifyInBuild(p)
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

// Confirms tells a drawing of [Illustrate] whether the reader made a mistake that
// it knows. mistake takes the solution's parameters, and returns what a program
// with that mistake prints, or nil for an input that is too large for it. It must
// agree with the reader's solution on every small input that was tried, and at
// least three of those answers must be wrong, since one may agree by chance.
func (f *Frame) Confirms(mistake any) bool {
	confirms := f.run().Confirms
	return confirms != nil && confirms(mistake)
}

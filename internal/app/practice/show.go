//go:build !js || kernel

package practice

import (
	"github.com/algonote/algonote/internal/view/notebook"
	"github.com/algonote/algonote/judge/problem"
)

// Show displays one of the book's problems, or else err.
func Show(p *problem.Problem, err error) {
	var text string
	if err == nil {
		text, err = Markdown(p, "")
	}
	notebook.ShowMarkdown(text, err)
}

// ShowOwn displays a problem that only this cell can judge. The cell then builds
// itself for the browser, to judge there.
func ShowOwn(p *problem.Problem) {
	notebook.ShowOwnMarkdown(func(program string) (string, error) { return Markdown(p, program) })
}

// Package lessons gathers the book's lessons, which are the folders beside this
// file. Package kit/lesson says what each declares.
//
// Nothing is registered at start-up, so that a cell links only what it calls.
package lessons

//go:generate go run ./internal/generate

import (
	"maps"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Chapters returns every lesson's, in the order of their notebooks.
func Chapters() []lesson.Chapter {
	all := slices.Concat(slices.Collect(maps.Values(allChapters()))...)
	slices.SortFunc(all, func(a, b lesson.Chapter) int { return strings.Compare(a.Notebook, b.Notebook) })
	return all
}

// Figures returns every figure by its name.
func Figures() map[string]figure.Figure {
	named := map[string]figure.Figure{}
	for _, figures := range allFigures() {
		for _, fig := range figures {
			named[fig.Name] = fig.Plain()
		}
	}
	return named
}

// Illustrated gives p its lesson's drawing of counterexamples, if it has one.
func Illustrated(p *problem.Problem) *problem.Problem {
	for _, drawings := range allDrawings() {
		if drawing, found := drawings[p.Number]; found {
			kit.Illustrate(p, drawing)
		}
	}
	return p
}

// Ladder returns the inputs that a reader's calls are counted on, or nil if no
// lesson names any for the problem.
func Ladder(number int) *lesson.Ladder {
	for _, ladders := range allLadders() {
		if ladder, found := ladders[number]; found {
			return ladder
		}
	}
	return nil
}

// Package lessons lists the book's lessons. Each is a folder here, which has:
//
//	func Figures() []parts.Figure        // for the engine
//	func Drawings() map[int]any          // of counterexamples, by problem number
//	func problems.All() []*problem.Problem
//	func Ladders() map[int]*practice.Ladder // optional, in practice.go
//
// The problems are a package of their own, so that the command links no charts.
// Nothing is registered at start-up, so that a cell links only what it calls.
package lessons

// The book's order. After changing it, run go generate ./internal/lessons.
//go:generate go run ./list hanoi paper tromino sums game2048 backtracking dfsbfs bestvalue knapsack subsequences binarysearch choosing

import (
	"fmt"

	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/kit"
)

// Figures returns every figure by its name.
func Figures() map[string]figure.Figure { return byName(allFigures()) }

func byName(figures []parts.Figure) map[string]figure.Figure {
	named := map[string]figure.Figure{}
	for _, fig := range figures {
		if _, taken := named[fig.Name]; taken || fig.Name == "" {
			panic(fmt.Sprintf("lessons: the figure %q needs a name of its own", fig.Name))
		}
		named[fig.Name] = fig.Plain()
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

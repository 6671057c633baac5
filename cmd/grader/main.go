//go:build js

// Grader is the book's problems compiled to WebAssembly, for the site's practice
// panel. It stands apart from cmd/engine, which every lesson's page loads.
package main

import (
	"os"

	"github.com/algonote/algonote/internal/app/practice"
	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/lessons"
)

func main() {
	p, err := judge.Find(os.Getenv(practice.ProblemVariable))
	if err != nil {
		practice.Serve(nil, nil, err)
	}
	practice.Serve(lessons.Illustrated(p), lessons.Ladder(p.Number), nil)
}

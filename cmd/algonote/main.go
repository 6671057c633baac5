// Algonote solves the book's problems and checks other solutions to them.
//
// Usage:
//
//	algonote list [--json]
//	algonote show PROBLEM [--hints N] [--json]
//	algonote solve PROBLEM [FILE] [--moves N]
//	algonote check PROBLEM [--seed N] [--time-limit SECONDS] [--save FILE] [--json] SOURCE
//	algonote check PROBLEM [--seed N] [--time-limit SECONDS] [--save FILE] [--json] -- COMMAND...
//	algonote grade [PROBLEM...] [--seed N] [--time-limit SECONDS] [--csv FILE] [--roster FILE] [--unconfined] FOLDER
//
// It exits with 0 for success, 1 for a rejected solution and 2 for anything
// else. The manual is docs/command.md.
package main

import (
	"os"

	"github.com/algonote/algonote/internal/app/command"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems"
)

func main() {
	os.Exit(command.Main(catalogue(os.Args[1:]), os.Args[1:]))
}

// catalogue holds only the problem to solve, where that is known, to start sooner.
func catalogue(args []string) []*problem.Problem {
	if len(args) > 1 && args[0] == "solve" {
		return problems.Candidates(args[1])
	}
	return problems.All()
}

// Package p1005 is the problem "The earliest finish".
package p1005

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1005, English: "The earliest finish", Files: files,
		Spec: problem.Spec{
			Name: "earliest-finish", Title: "ACM Craft", Difficulty: 4, TimeLimit: time.Second,
			Input: []problem.Shape{problem.Total(problem.Tests(problem.Int("T", 1, 100),
				problem.Line(problem.Int("N", 2, mostJobs), problem.Int("K", 1, 100_000)),
				problem.List("N", problem.Int("times", 0, longest)),
				problem.Acyclic(problem.Edges("K", "N")),
				problem.Int("W", 1, "N"),
			), "K", 200_000)},
			Solution: algo.EarliestFinish,
			Cases:    longWaysToTheGoal,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(times []int, rules [][2]int, w int) (finish int)"},
	}
}

const mostJobs, longest = 1000, 100_000

// longWaysToTheGoal make each job wait for some of the three before it, and ask for
// the last. The paths are then too many to try, also where every time is 0.
func longWaysToTheGoal(random *rand.Rand) (cases []string) {
	for _, c := range [][3]int{{5, 1, 9}, {8, 0, 9}, {30, 0, 9}, {mostJobs, 0, 0}, {mostJobs, 0, longest}, {mostJobs, longest, longest}} {
		jobs := random.Perm(c[0])
		var rules [][]int
		for i := len(jobs) - 1; i > 0; i-- {
			for _, back := range random.Perm(min(i, 3))[:min(i, 2)] {
				rules = append(rules, []int{jobs[i-1-back] + 1, jobs[i] + 1})
			}
		}
		cases = append(cases, "1\n"+setter.Line(len(jobs), len(rules))+setter.Line(setter.Draw(random, len(jobs), c[1], c[2])...)+
			setter.Rows(rules)+setter.Line(jobs[len(jobs)-1]+1))
	}
	return cases
}

// Package p11723 is the problem "A set of twenty".
package p11723

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	x := problem.Int("x", 1, 20)
	return setter.Definition{
		Number: 11723, English: "A set of twenty", Files: files,
		Spec: problem.Spec{
			Name: "small-set", Title: "집합", Difficulty: 1, TimeLimit: 3 * time.Second,
			Input: []problem.Shape{problem.Int("M", 1, 3_000_000), problem.Commands("M",
				problem.Command("add", x), problem.Command("remove", x), problem.Command("toggle", x), problem.Command("check", x),
				problem.Command("all"), problem.Command("empty"),
			)},
			Solution: algo.SetChecks,
			Print: func(w *format.Writer, found []bool) {
				for _, is := range found {
					if is {
						w.Line("1")
					} else {
						w.Line("0")
					}
				}
			},
			Cases: everyValue,
			Wrong: wrongSolutions(),
		},
	}
}

// everyValue does each thing twice to each value, from a full and an empty set,
// and checks all the values after each round.
func everyValue(*rand.Rand) (cases []string) {
	toAll := func(command string) (lines string) {
		for x := 1; x <= 20; x++ {
			lines += fmt.Sprintln(command, x)
		}
		return lines
	}
	for _, command := range []string{"add", "remove", "toggle"} {
		rounds := toAll("check") + strings.Repeat(toAll(command)+toAll("check"), 2)
		lines := "all\n" + rounds + "empty\n" + rounds
		cases = append(cases, setter.Line(strings.Count(lines, "\n"))+lines)
	}
	return cases
}

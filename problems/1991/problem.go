// Package p1991 is the problem "Three orders of a binary tree".
package p1991

import (
	"embed"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1991, English: "Three orders of a binary tree", Files: files,
		Spec: problem.Spec{
			Name: "tree-traversals", Title: "트리 순회", Difficulty: 2, TimeLimit: time.Second,
			Input: []problem.Shape{problem.Int("N", 1, 26), problem.Rows("N",
				problem.Word("node", 1, 1, problem.Uppercase),
				problem.Word("left", 1, 1, "."+problem.Uppercase), problem.Word("right", 1, 1, "."+problem.Uppercase),
			)},
			Valid:    isTreeOfFirstLetters,
			Solution: algo.Traversals,
			Cases:    cases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(rows [][3]string) (pre, in, post string)"},
	}
}

func isTreeOfFirstLetters(rows [][3]string) error {
	isLate := func(row [3]string) bool { return !strings.Contains(problem.Uppercase[:len(rows)], row[0]) }
	if _, _, _, err := algo.Traversals(rows); err != nil || slices.ContainsFunc(rows, isLate) {
		return message.New("the lines must form one tree of the first N capitals, with the root A",
			"A부터 N개의 대문자가 루트가 A인 트리 하나를 이루어야 합니다")
	}
	return nil
}

// cases come in rising size, as a tree that loses a line is seldom still one.
func cases(random *rand.Rand) []string {
	all := []string{"1\nA . .\n", "2\nA B .\nB . .\n", "2\nA . B\nB . .\n", "2\nB . .\nA B .\n", "3\nA B C\nB . .\nC . .\n"}
	for _, n := range []int{3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 10, 15, 26, 26} {
		all = append(all, treeWith(random, n, func(made int) (parent, side int) { return random.IntN(made), random.IntN(2) }))
	}
	for side := range 2 {
		all = append(all, treeWith(random, 26, func(made int) (int, int) { return made - 1, side }))
	}
	return all
}

// treeWith hangs each node at the first free place that choose offers, and shuffles the lines.
func treeWith(random *rand.Rand, n int, choose func(made int) (parent, side int)) string {
	rows := [][]string{{"A", ".", "."}}
	for letters := random.Perm(n - 1); len(rows) < n; {
		if parent, side := choose(len(rows)); rows[parent][1+side] == "." {
			name := string(rune('B' + letters[len(rows)-1]))
			rows[parent][1+side] = name
			rows = append(rows, []string{name, ".", "."})
		}
	}
	text := setter.Line(n)
	for _, i := range random.Perm(n) {
		text += strings.Join(rows[i], " ") + "\n"
	}
	return text
}

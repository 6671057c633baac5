// Package p1967 is the problem "The diameter of a tree".
package p1967

import (
	"embed"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1967, English: "The diameter of a tree", Files: files,
		Spec: problem.Spec{
			Name: "tree-diameter", Title: "트리의 지름", Difficulty: 4, TimeLimit: time.Second,
			Input:    []problem.Shape{problem.Int("n", 1, most), problem.Sorted(problem.Tree("n", problem.Int("w", 1, 100)))},
			Valid:    leadsAwayFromTheRoot,
			Solution: func(_ int, edges [][3]int) (int, error) { return algo.TreeDiameter(edges) },
			Cases:    cases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(n int, edges [][3]int) (diameter int)"},
	}
}

const most = 10_000

func leadsAwayFromTheRoot(n int, edges [][3]int) error {
	isReached := make([]bool, n+1)
	isReached[1] = true
	for _, e := range edges {
		if isReached[e[1]] {
			return message.New("each line must start with the parent, as seen from the root 1", "루트가 1번일 때의 부모를 각 줄의 앞에 적어야 합니다")
		}
		isReached[e[1]] = true
	}
	return nil
}

func cases(random *rand.Rand) []string {
	all := []string{"1\n", "2\n1 2 1\n", "3\n1 2 1\n1 3 1\n", "3\n1 3 1\n3 2 1\n", "4\n1 2 1\n2 3 2\n2 4 2\n", "4\n1 2 1\n1 3 1\n1 4 2\n"}
	add := func(edges [][]int, low, high int) {
		edges = setter.Weighted(random, edges, low, high)
		slices.SortFunc(edges, slices.Compare)
		all = append(all, setter.Line(len(edges)+1)+setter.Rows(edges))
	}
	for _, n := range []int{4, 5, 6, 7, 8, 10, 14, 30, 200} {
		add(setter.RootedTree(random, n, 3), 1, 9)
		add(setter.RootedTree(random, n, n), 1, 100)
	}
	add(grid.Of(most-1, 2, func(r, c int) int { return 1 + c*(r+1) }), 1, 100) // a star
	add(setter.RootedTree(random, most, 1), 100, 100)
	add(setter.RootedTree(random, most, 10), 1, 100)
	add(setter.RootedTree(random, most, most), 1, 100)
	return all
}

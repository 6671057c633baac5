// Package p1068 is the problem "The leaves that are left".
package p1068

import (
	"embed"
	"math/rand/v2"
	"slices"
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
		Number: 1068, English: "The leaves that are left", Files: files,
		Spec: problem.Spec{
			Name: "leaves-left", Title: "트리", Difficulty: 3, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Int("N", 1, 50),
				problem.List("N", problem.Int("parents", -1, "N-1")),
				problem.Int("removed", 0, "N-1"),
			},
			Valid:    isTree,
			Solution: algo.LeavesAfterRemoval,
			Cases:    cases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(parents []int, removed int) (leaves int)"},
	}
}

func isTree(parents []int, removed int) error {
	if _, err := algo.LeavesAfterRemoval(parents, removed); err != nil {
		return message.New("the parents must form one tree, with one root and no cycle", "루트가 하나이고 사이클이 없는 트리여야 합니다")
	}
	return nil
}

// cases come in rising size, as a tree that loses a node is seldom still one.
func cases(random *rand.Rand) []string {
	all := []string{"1\n-1\n0\n", "2\n-1 0\n1\n", "2\n-1 0\n0\n", "2\n1 -1\n0\n", "3\n-1 0 0\n2\n", "3\n2 2 -1\n0\n", "3\n-1 0 1\n1\n", "4\n-1 0 1 1\n1\n"}
	add := func(n, reach int) {
		labels, parents := random.Perm(n), slices.Repeat([]int{-1}, n)
		for _, edge := range setter.RootedTree(random, n, reach) {
			parents[labels[edge[1]-1]] = labels[edge[0]-1]
		}
		all = append(all, setter.Line(n)+setter.Line(parents...)+setter.Line(random.IntN(n)))
	}
	for _, n := range []int{4, 5, 6, 7, 9, 12, 20, 50, 50} {
		add(n, 3)
		add(n, n)
	}
	add(50, 1)
	star := setter.Line(50) + setter.Line(append(slices.Repeat([]int{49}, 49), -1)...)
	return append(all, star+"0\n", star+"49\n")
}

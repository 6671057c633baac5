// Package p1238 is the problem "The longest round trip".
package p1238

import (
	"embed"
	"math/rand/v2"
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
		Number: 1238, English: "The longest round trip", Files: files,
		Spec: problem.Spec{
			Name: "round-trip", Title: "파티", Difficulty: 4, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 2, mostTowns), problem.Int("M", 2, mostRoads), problem.Int("X", 1, "N")),
				problem.Distinct(problem.Connected(problem.Edges("M", "N", problem.Int("t", 1, 100)))),
			},
			Valid:    everyoneGetsBack,
			Solution: algo.LongestRoundTrip,
			Cases:    cases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(n, x int, roads [][3]int) (longest int)"},
	}
}

const mostTowns, mostRoads = 1000, 10_000

func everyoneGetsBack(n, x int, roads [][3]int) error {
	if _, err := algo.LongestRoundTrip(n, x, roads); err != nil {
		return message.New("every town must have a way to X and back", "모든 마을에서 X에 갔다가 돌아올 수 있어야 합니다")
	}
	return nil
}

func cases(random *rand.Rand) (all []string) {
	// add joins the towns in a ring, which makes every round trip possible, and then at random.
	add := func(n, m, low, high int) {
		ring, taken := random.Perm(n), map[[2]int]bool{}
		var roads [][]int
		for len(roads) < m {
			road := setter.RandomEdge(random, n)
			if i := len(roads); i < n {
				road = []int{ring[i] + 1, ring[(i+1)%n] + 1}
			}
			if !taken[[2]int(road)] {
				roads, taken[[2]int(road)] = append(roads, road), true
			}
		}
		x := n
		if m%2 == 1 {
			x = setter.Between(random, 1, n)
		}
		all = append(all, setter.Line(n, m, x)+setter.Rows(setter.Weighted(random, roads, low, high)))
	}
	all = append(all, "2 2 1\n1 2 1\n2 1 2\n")
	for n := 3; n <= 9; n++ {
		add(n, n+1, 1, 9)
		add(n, 2*n-1, 1, 9)
		add(n, 2*n, 1, 100)
	}
	add(100, 9900, 1, 100)
	add(mostTowns, mostTowns, 100, 100)
	add(mostTowns, mostTowns+201, 1, 100)
	add(mostTowns, mostRoads, 1, 100)
	return all
}

// Package p3190 is the problem "The snake".
package p3190

import (
	"embed"
	"fmt"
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
		Number: 3190, English: "The snake", Files: files,
		Spec: problem.Spec{
			Name: "snake", Title: "뱀", Difficulty: 4, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Int("N", 2, 100),
				problem.Int("K", 0, "min(100, N*N-1)"),
				problem.Distinct(problem.Rows("K", problem.Int("row", 1, "N"), problem.Int("column", 1, "N"))),
				problem.Int("L", 1, 100),
				problem.Sorted(problem.Distinct(problem.Rows("L", problem.Int("X", 1, 10_000), problem.OneOf("C", "L", "D")), "X")),
			},
			Solution: algo.SnakeGameOver, Valid: startsWithoutAnApple,
			Cases: games, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(n int, apples [][2]int, turns []struct{ second int; side string }) int"},
	}
}

func startsWithoutAnApple(_ int, apples [][2]int, _ []algo.SnakeTurn) error {
	if slices.Contains(apples, [2]int{1, 1}) {
		return message.New("an apple lies where the snake starts", "뱀이 시작하는 칸에 사과가 있습니다")
	}
	return nil
}

func games(random *rand.Rand) []string {
	cases := []string{
		"2\n0\n1\n1 L\n", "2\n0\n1\n1 D\n", "3\n0\n1\n10000 D\n",
		// Around a square of four cells: as long as that, one shorter, and over an eaten apple.
		"2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n",
		"2\n2\n1 2\n2 2\n7\n1 D\n2 D\n3 D\n4 D\n5 D\n6 D\n7 D\n",
		"4\n3\n1 2\n1 3\n1 4\n3\n3 D\n4 D\n5 D\n",
		"5\n4\n1 2\n1 3\n1 4\n1 5\n3\n4 D\n5 D\n6 D\n",
		"3\n3\n1 2\n2 2\n3 2\n4\n1 D\n3 L\n4 L\n5 L\n",
	}
	for _, side := range []int{3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8, 10, 10, 15, 30, 100} {
		var apples [][2]int
		for _, cell := range random.Perm(side*side - 1)[:min(100, setter.Between(random, side, side*side/2))] {
			apples = append(apples, [2]int{1 + (cell+1)/side, 1 + (cell+1)%side})
		}
		cases = append(cases, text(side, apples, dodges(random, side, apples)))
	}
	// The longest game goes round and round the edge.
	var apples [][2]int
	var turns []algo.SnakeTurn
	for i := 1; i <= 100; i++ {
		apples, turns = append(apples, [2]int{i, 100}), append(turns, algo.SnakeTurn{Second: 99 * i, Side: "D"})
	}
	return append(cases, text(100, apples, turns))
}

// dodges keeps only turns that make the game longer, since random ones end it at once.
func dodges(random *rand.Rand, side int, apples [][2]int) []algo.SnakeTurn {
	turns := []algo.SnakeTurn{{Second: setter.Between(random, 1, side-1), Side: "D"}}
	end, _ := algo.SnakeGameOver(side, apples, turns)
	for try := 0; try < 20*side && len(turns) < 100 && turns[len(turns)-1].Second+1 < end; try++ {
		more := append(turns, algo.SnakeTurn{Second: setter.Between(random, turns[len(turns)-1].Second+1, end-1), Side: setter.Spelling(random, "LD", 1, 1)})
		if later, _ := algo.SnakeGameOver(side, apples, more); later > end {
			turns, end = more, later
		}
	}
	return turns
}

func text(side int, apples [][2]int, turns []algo.SnakeTurn) string {
	input := setter.Line(side) + setter.Line(len(apples))
	for _, apple := range apples {
		input += setter.Line(apple[:]...)
	}
	input += setter.Line(len(turns))
	for _, turn := range turns {
		input += fmt.Sprintln(turn.Second, turn.Side)
	}
	return input
}

// Package p2178 is the problem "The shortest way through a maze".
package p2178

import (
	"embed"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 2178, English: "The shortest way through a maze", Files: files,
		Spec: problem.Spec{
			Name: "maze", Title: "미로 탐색", Difficulty: 2,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 2, 100).Reads(1, 1000), problem.Int("M", 2, 100).Reads(1, 1000)),
				problem.Digits("N", "M", problem.Int("maze", 0, 1)),
			},
			Solution: algo.MazePath[int],
			Cases:    mazeCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{
			Signature: "func(maze [][]int) int", Compact: true, Answer: writeLength,
			Testable: func(q format.Question) bool { return hasPath(q.Tables[0].Grid()) },
		},
	}
}

func writeLength(w *format.Writer, q format.Question) error {
	cells, err := algo.MazePath(q.Tables[0].Bytes())
	if err == nil && cells == 0 {
		return noPath()
	}
	w.Ints(cells)
	return err
}

func hasPath(maze [][]int) bool {
	cells, _ := algo.MazePath(maze) // 0 on an error too
	return maze[0][0] == 1 && cells > 0
}

func noPath() error {
	return message.New("the input breaks a condition: no path leads from the top left to the bottom right",
		"입력이 조건에 맞지 않습니다: 왼쪽 위 칸에서 오른쪽 아래 칸으로 가는 길이 없습니다")
}

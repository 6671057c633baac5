// Package problems holds the problems of the lesson on depth-first and
// breadth-first search.
package problems

import (
	"embed"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/lessons/book"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

//go:embed *.md
var texts embed.FS

// All returns the lesson's problems and its practice problems.
func All() []*problem.Problem {
	return book.WithTexts(texts, []*problem.Problem{visitOrders(), maze(), tomatoes(), hideAndSeek()})
}

func visitOrders() *problem.Problem {
	entry := book.Entry{Number: 1260, English: "Depth first and breadth first"}
	entry.Signature = "func(n, start int, edges [][]int) (dfs, bfs []int)"
	entry.Answer = func(w *format.Writer, q format.Question) error {
		edges := slices.AppendSeq(make([][]int, 0, q.Numbers[1]), slices.Chunk(q.Tables[0].Cells, 2))
		deep, wide, err := algo.VisitOrders(q.Numbers[0], q.Numbers[2], edges)
		w.Rows([][]int{deep, wide})
		return err
	}
	return book.Problem(entry, problem.Spec{
		Name: "dfs-bfs", Title: "DFS와 BFS",
		Input: []problem.Shape{
			problem.Line(problem.Int("N", 2, 1000).Reads(1, 10_000), problem.Int("M", 1, 10_000).Reads(0, 100_000), problem.Int("V", 1, "N")),
			problem.Edges("M", "N"),
		},
		Solution: algo.VisitOrders, ExactLines: true,
		Cases: graphCases, OnlyCases: true,
		Wrong: map[string]any{"neighbours unsorted": leavesNeighboursUnsorted, "edges one way": followsEdgesOneWay},
	})
}

func maze() *problem.Problem {
	entry := book.Entry{Number: 2178, English: "The shortest way through a maze"}
	entry.Signature, entry.Compact = "func(maze [][]int) int", true
	entry.Answer = func(w *format.Writer, q format.Question) error {
		cells, err := algo.MazePath(q.Tables[0].Bytes())
		if err == nil && cells == 0 {
			return noPath()
		}
		w.Ints(cells)
		return err
	}
	entry.Testable = func(q format.Question) bool { return hasPath(q.Tables[0].Grid()) }
	return book.Problem(entry, problem.Spec{
		Name: "maze", Title: "미로 탐색",
		Input: []problem.Shape{
			problem.Line(problem.Int("N", 2, 100).Reads(1, 1000), problem.Int("M", 2, 100).Reads(1, 1000)),
			problem.Digits("N", "M", problem.Int("maze", 0, 1)),
		},
		Solution: algo.MazePath[int],
		Cases:    mazeCases, OnlyCases: true,
		Wrong: map[string]any{"depth first": takesTheFirstPath, "marking on leaving the queue": marksOnLeaving},
	})
}

func hasPath(maze [][]int) bool {
	cells, _ := algo.MazePath(maze) // 0 on an error too
	return maze[0][0] == 1 && cells > 0
}

func noPath() error {
	return message.New("the input breaks a condition: no path leads from the top left to the bottom right",
		"입력이 조건에 맞지 않습니다: 왼쪽 위 칸에서 오른쪽 아래 칸으로 가는 길이 없습니다")
}

func tomatoes() *problem.Problem {
	entry := book.Entry{Number: 7576, English: "Ripening tomatoes"}
	entry.Signature, entry.Compact, entry.Depth = "func(box [][]int) int", true, 1000*1000
	entry.Answer = func(w *format.Writer, q format.Question) error {
		days, err := algo.RipeningDays(q.Tables[0].Bytes())
		w.Ints(days)
		return err
	}
	entry.Testable = func(q format.Question) bool { return slices.Max(q.Tables[0].Cells) >= 0 }
	return book.Problem(entry, problem.Spec{
		Name: "tomatoes", Title: "토마토",
		Input: []problem.Shape{
			problem.Line(problem.Int("M", 2, 1000).Reads(1, 3000), problem.Int("N", 2, 1000).Reads(1, 3000)),
			problem.Grid("N", "M", problem.Int("box", -1, 1)),
		},
		Solution: algo.RipeningDays[int],
		Cases:    boxCases, OnlyCases: true,
		Wrong: map[string]any{"width and height swapped": swapsTheSides, "one search for each source": searchesFromEachSource},
	})
}

func hideAndSeek() *problem.Problem {
	const last = 100_000
	entry := book.Entry{Number: 1697, English: "Hide and seek"}
	entry.Depth = 2 * last // a solution may search past the last place
	return book.Problem(entry, problem.Spec{
		Name: "hide-and-seek", Title: "숨바꼭질",
		Input:    []problem.Shape{problem.Line(problem.Int("N", 0, last).Reads(0, 10*last), problem.Int("K", 0, last).Reads(0, 10*last))},
		Solution: algo.HideAndSeek,
		Cases: func(random *rand.Rand) (cases []string) {
			for _, ends := range [][]int{
				{1, 2}, {3, 3}, {0, 0}, {0, 1}, {1, 0}, {5, 2}, {4, 7}, {4, 6}, {1, 15}, {3, 22}, {0, 43},
				{0, last}, {last, 0}, {last, last}, {1, last - 1}, {last/2 + 1, last}, {1, 65_535},
			} {
				cases = append(cases, book.Line(ends...))
			}
			for _, reach := range []int{10, 100, 1000, 10_000, last} {
				cases = append(cases, book.Line(random.IntN(reach), random.IntN(last+1)))
			}
			return cases
		},
		OnlyCases: true,
		Wrong:     map[string]any{"N = K": looksOnlyAfterAStep},
	})
}

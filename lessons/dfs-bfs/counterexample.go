package dfsbfs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
)

const mostDrawnNodes, mostDrawnCells = 20, 900

func drawOrders(f *kit.Frame, n, start int, edges [][]int, want, got string) {
	if n > mostDrawnNodes {
		return
	}
	wanted, printed := strings.Split(want, "\n"), strings.Split(got+"\n", "\n")
	for i, name := range []string{"DFS", "BFS"} {
		right, mine := strings.Fields(wanted[i]), strings.Fields(printed[i])
		view := f.Graph(name+"의 올바른 순서 (빨강: 내 답과 다름)", kit.Span(1, n), distinct(edges))
		for turn, node := range right {
			view.Write(node, fmt.Sprint(turn+1, "번째"))
			if view.Paint(node, kit.Green); turn >= len(mine) || mine[turn] != node {
				view.Paint(node, kit.Red)
			}
		}
		view.Write(start, "시작")
	}
}

func distinct(edges [][]int) (kept [][2]int) {
	for _, e := range edges {
		if ends := [2]int{min(e[0], e[1]), max(e[0], e[1])}; !slices.Contains(kept, ends) {
			kept = append(kept, ends)
		}
	}
	return kept
}

func drawShortestPath(f *kit.Frame, maze [][]int, _, got string) {
	if len(maze)*len(maze[0]) > mostDrawnCells {
		return
	}
	goal, wide, deep := goalOf(maze), breadthFirst(maze, cell{}), depthFirst(maze)
	wide.show(f.Grid(fmt.Sprintf("가장 짧은 경로: %d칸", wide.cells[goal]), maze, mazeLooks()...), goal, kit.Green)
	if cells := deep.cells[goal]; cells > wide.cells[goal] && strings.TrimSpace(got) == fmt.Sprint(cells) {
		deep.show(f.Grid(fmt.Sprintf("내 답과 길이가 같은 경로: %d칸", cells), maze, mazeLooks()...), goal, kit.Red)
	}
}

func drawRipening(f *kit.Frame, box [][]int) {
	rows, columns := len(box), len(box[0])
	if rows*columns > mostDrawnCells {
		return
	}
	addBox(f, "토마토가 익는 날", box)
	if f.Confirms(func(box [][]int) int {
		days, _ := algo.RipeningDays(swapSides(box)) // as valid as the box
		return days
	}) {
		addBox(f, fmt.Sprintf("%d행 %d열로 읽으면 내 답이 나옵니다", columns, rows), swapSides(box))
	}
}

// swapSides reads the same cells as if the numbers of rows and columns were swapped.
func swapSides(box [][]int) [][]int {
	return slices.Collect(slices.Chunk(slices.Concat(box...), len(box)))
}

func addBox(f *kit.Frame, title string, box [][]int) {
	w := ripen(box)
	view := f.Grid(title, grid.Of(len(box), len(box[0]), func(r, c int) int { return (box[r][c] + 3) % 3 }), boxLooks()...)
	for _, at := range w.order {
		if view.Label(at[0], at[1], w.cells[at]-1); w.cells[at] > 1 {
			view.Paint(at[0], at[1], kit.Orange)
		}
	}
}

func boxLooks() []kit.Look {
	return []kit.Look{{Name: "안 익음", Colour: kit.Green}, {Name: "익음", Colour: kit.Red}, {Name: "빈 칸", Colour: kit.Dark}}
}

func drawChase(f *kit.Frame, n, k int) {
	const longestDrawn = 40
	steps, _ := algo.HideAndSeek(n, k) // the judge has read n and k
	if steps > longestDrawn {
		return
	}
	moves, places := []any{"출발"}, []any{n}
	for x := n; x != k; steps-- {
		next := []int{x - 1, x + 1, 2 * x}
		i := slices.IndexFunc(next, func(to int) bool {
			left, err := algo.HideAndSeek(to, k)
			return err == nil && left == steps-1
		})
		x = next[i]
		moves, places = append(moves, []string{"−1", "+1", "×2"}[i]), append(places, x)
	}
	view := f.Grid(fmt.Sprintf("가장 빠른 길: %d초", len(places)-1), [][]any{moves, places})
	view.Rows([]string{"이동", "위치"})
	view.Paint(1, len(places)-1, kit.Green)
}

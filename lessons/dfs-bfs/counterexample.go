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

func drawEstates(f *kit.Frame, houses [][]int) {
	if len(houses)*len(houses) > mostDrawnCells {
		return
	}
	view := f.Grid("단지마다 집의 수", houses, kit.Look{Name: "빈 칸"}, kit.Look{Name: "집"})
	seen, estates := map[cell]bool{}, 0
	for r, row := range houses {
		for c, value := range row {
			if value == wall || seen[cell{r, c}] {
				continue
			}
			estate := breadthFirst(houses, cell{r, c}).order
			for _, at := range estate {
				seen[at] = true
				view.Label(at[0], at[1], len(estate))
				view.Paint(at[0], at[1], kit.Hue(estates))
			}
			estates++
		}
	}
}

// shortestWay returns the states on a shortest way to a goal, or nil.
func shortestWay[State comparable](start State, next func(State) []State, isGoal func(State) bool) []State {
	ways := map[State][]State{start: {start}}
	for queue := []State{start}; len(queue) > 0; queue = queue[1:] {
		if isGoal(queue[0]) {
			return ways[queue[0]]
		}
		for _, to := range next(queue[0]) {
			if ways[to] == nil {
				ways[to], queue = append(slices.Clone(ways[queue[0]]), to), append(queue, to)
			}
		}
	}
	return nil
}

func drawJumps(f *kit.Frame, side, fromRow, fromColumn, toRow, toColumn int) {
	if side*side > mostDrawnCells {
		return
	}
	way := shortestWay(cell{fromRow, fromColumn}, func(at cell) (next []cell) {
		for _, jump := range []cell{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}} {
			if r, c := at[0]+jump[0], at[1]+jump[1]; min(r, c) >= 0 && max(r, c) < side {
				next = append(next, cell{r, c})
			}
		}
		return next
	}, func(at cell) bool { return at == cell{toRow, toColumn} })
	view := f.Grid(fmt.Sprintf("가장 빠른 길: %d번 (0이 출발 칸)", len(way)-1), grid.New[string](side, side))
	view.Rows(kit.Span(0, side-1))
	view.Columns(kit.Span(0, side-1))
	for jumps, at := range way {
		view.Label(at[0], at[1], jumps)
		view.Paint(at[0], at[1], kit.Green)
	}
}

// drawBreaking takes a maze whose walls are 1, unlike the lesson's.
func drawBreaking(f *kit.Frame, walls [][]int) {
	rows, columns := len(walls), len(walls[0])
	if rows*columns > mostDrawnCells {
		return
	}
	type state struct {
		at     cell
		broken int
	}
	anywhere := grid.Of(rows, columns, func(_, _ int) int { return open })
	way := shortestWay(state{}, func(s state) (next []state) {
		for _, to := range exits(anywhere, s.at) {
			if broken := s.broken + walls[to[0]][to[1]]; broken <= 1 {
				next = append(next, state{to, broken})
			}
		}
		return next
	}, func(s state) bool { return s.at == goalOf(walls) })
	title := fmt.Sprintf("가장 짧은 경로: %d칸 (주황은 부순 벽)", len(way))
	if way == nil {
		title = "벽 하나를 부숴도 도착할 수 없습니다"
	}
	view := f.Grid(title, grid.Of(rows, columns, func(r, c int) int { return open - walls[r][c] }), mazeLooks()...)
	for i, s := range way {
		view.Label(s.at[0], s.at[1], i+1)
		view.Paint(s.at[0], s.at[1], [...]kit.Colour{kit.Green, kit.Orange}[walls[s.at[0]][s.at[1]]])
	}
}

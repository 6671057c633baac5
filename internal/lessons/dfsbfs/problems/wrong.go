package problems

import (
	"fmt"
	"io"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
)

func ordersOn(lists [][]int, start int) (deep, wide []int) {
	var dive func(node int)
	dive = func(node int) {
		deep = append(deep, node)
		for _, other := range lists[node] {
			if !slices.Contains(deep, other) {
				dive(other)
			}
		}
	}
	dive(start)
	wide = []int{start}
	for head := 0; head < len(wide); head++ {
		for _, other := range lists[wide[head]] {
			if !slices.Contains(wide, other) {
				wide = append(wide, other)
			}
		}
	}
	return deep, wide
}

func leavesNeighboursUnsorted(n, start int, edges [][]int) (deep, wide []int) {
	lists := make([][]int, n+1)
	for _, e := range edges {
		lists[e[0]], lists[e[1]] = append(lists[e[0]], e[1]), append(lists[e[1]], e[0])
	}
	return ordersOn(lists, start)
}

func followsEdgesOneWay(n, start int, edges [][]int) (deep, wide []int) {
	lists := make([][]int, n+1)
	for _, e := range edges {
		lists[e[0]] = append(lists[e[0]], e[1])
		slices.Sort(lists[e[0]])
	}
	return ordersOn(lists, start)
}

// beside returns the cells next to at that lie in the grid.
func beside(cells [][]int, at [2]int) [][2]int {
	r, c := at[0], at[1]
	return slices.DeleteFunc([][2]int{{r, c + 1}, {r + 1, c}, {r, c - 1}, {r - 1, c}}, func(to [2]int) bool {
		return to[0] < 0 || to[0] >= len(cells) || to[1] < 0 || to[1] >= len(cells[0])
	})
}

func takesTheFirstPath(maze [][]int) int {
	dist := grid.New[int](len(maze), len(maze[0]))
	var dive func(at [2]int, cells int)
	dive = func(at [2]int, cells int) {
		dist[at[0]][at[1]] = cells
		for _, to := range beside(maze, at) {
			if maze[to[0]][to[1]] == 1 && dist[to[0]][to[1]] == 0 {
				dive(to, cells+1)
			}
		}
	}
	dive([2]int{}, 1)
	return dist[len(maze)-1][len(maze[0])-1]
}

func marksOnLeaving(maze [][]int) int {
	dist := grid.New[int](len(maze), len(maze[0]))
	for queue := [][3]int{{0, 0, 1}}; len(queue) > 0; queue = queue[1:] {
		r, c, cells := queue[0][0], queue[0][1], queue[0][2]
		dist[r][c] = cells
		for _, to := range beside(maze, [2]int{r, c}) {
			if maze[to[0]][to[1]] == 1 && dist[to[0]][to[1]] == 0 {
				queue = append(queue, [3]int{to[0], to[1], cells + 1})
			}
		}
	}
	return dist[len(maze)-1][len(maze[0])-1]
}

func swapsTheSides(in io.Reader, out io.Writer) {
	read := func(_, _ int) (value int) {
		_, _ = fmt.Fscan(in, &value)
		return value
	}
	days, _ := algo.RipeningDays(grid.Of(read(0, 0), read(0, 0), read))
	_, _ = fmt.Fprintln(out, days)
}

// searchesFromEachSource is right, and goes on only where it finds an earlier day.
func searchesFromEachSource(box [][]int) int {
	const never = 1 << 30
	day := grid.Of(len(box), len(box[0]), func(r, c int) int { return [...]int{0, never, 0}[box[r][c]+1] })
	for i, cell := range slices.Concat(box...) {
		for queue := [][2]int{{i / len(box[0]), i % len(box[0])}}; cell == 1 && len(queue) > 0; queue = queue[1:] {
			next := day[queue[0][0]][queue[0][1]] + 1
			for _, to := range beside(box, queue[0]) {
				if next < day[to[0]][to[1]] {
					day[to[0]][to[1]], queue = next, append(queue, to)
				}
			}
		}
	}
	if last := slices.Max(slices.Concat(day...)); last < never {
		return last
	}
	return -1
}

func looksOnlyAfterAStep(n, k int) (int, error) {
	if n == k {
		return 2, nil // there and back
	}
	return algo.HideAndSeek(n, k)
}

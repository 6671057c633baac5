package p2178

import (
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"a stack for the queue":        takesTheNewest,
		"depth first":                  takesTheFirstPath,
		"marking on leaving the queue": setter.Costly(marksOnLeaving),
	}
}

func takesTheFirstPath(maze [][]int) int {
	dist := grid.New[int](len(maze), len(maze[0]))
	var dive func(at [2]int, cells int)
	dive = func(at [2]int, cells int) {
		dist[at[0]][at[1]] = cells
		for _, to := range setter.Beside(maze, at) {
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
		for _, to := range setter.Beside(maze, [2]int{r, c}) {
			if maze[to[0]][to[1]] == 1 && dist[to[0]][to[1]] == 0 {
				queue = append(queue, [3]int{to[0], to[1], cells + 1})
			}
		}
	}
	return dist[len(maze)-1][len(maze[0])-1]
}

func takesTheNewest(maze [][]int) int {
	dist := grid.New[int](len(maze), len(maze[0]))
	dist[0][0] = 1
	for stack := [][2]int{{}}; len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, to := range setter.Beside(maze, at) {
			if maze[to[0]][to[1]] == 1 && dist[to[0]][to[1]] == 0 {
				dist[to[0]][to[1]], stack = dist[at[0]][at[1]]+1, append(stack, to)
			}
		}
	}
	return dist[len(maze)-1][len(maze[0])-1]
}

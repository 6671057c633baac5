package p2206

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"one mark for both states": marksEachCellOnce,
		"the goal checked only after a step": func(maze [][]int) (int, error) {
			if len(maze)*len(maze[0]) == 1 {
				return -1, nil
			}
			return algo.WallBreakingPath(maze)
		},
		"a wall broken only if there is no way": func(maze [][]int) (int, error) {
			if cells, err := algo.MazePath(grid.Of(len(maze), len(maze[0]), func(r, c int) int { return 1 - maze[r][c] })); cells > 0 {
				return cells, err
			}
			return algo.WallBreakingPath(maze)
		},
	}
}

func marksEachCellOnce(maze [][]int) int {
	dist := grid.New[int](len(maze), len(maze[0]))
	dist[0][0] = 1
	for queue := [][3]int{{}}; len(queue) > 0; queue = queue[1:] {
		broken, r, c := queue[0][0], queue[0][1], queue[0][2]
		if r == len(maze)-1 && c == len(maze[0])-1 {
			return dist[r][c]
		}
		for _, to := range setter.Beside(maze, [2]int{r, c}) {
			if walls := broken + maze[to[0]][to[1]]; walls <= 1 && dist[to[0]][to[1]] == 0 {
				dist[to[0]][to[1]], queue = dist[r][c]+1, append(queue, [3]int{walls, to[0], to[1]})
			}
		}
	}
	return -1
}

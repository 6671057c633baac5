package p11404

import (
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the middle node innermost":   setter.WrongWithin(5, triesTheMiddleLast),
		"the last of parallel routes": setter.WrongWithin(2, keepsTheLastRoute),
		"infinity of only 1,000,000":  takesTooSmallAnInfinity,
	}
}

func triesTheMiddleLast(n int, routes [][3]int) [][]int {
	const far = 1_000_000_000
	dist := grid.Of(n, n, func(i, j int) int { return far * min(max(i-j, j-i), 1) })
	for _, r := range routes {
		dist[r[0]-1][r[1]-1] = min(dist[r[0]-1][r[1]-1], r[2])
	}
	for i := range n {
		for j := range n {
			for k := range n {
				dist[i][j] = min(dist[i][j], dist[i][k]+dist[k][j])
			}
		}
	}
	return grid.Of(n, n, func(i, j int) int { return dist[i][j] % far })
}

func keepsTheLastRoute(n int, routes [][3]int) ([][]int, error) {
	last := grid.New[int](n+1, n+1)
	for _, r := range routes {
		last[r[0]][r[1]] = r[2]
	}
	for i, r := range routes {
		routes[i][2] = last[r[0]][r[1]]
	}
	return costs(n, routes)
}

func takesTooSmallAnInfinity(n int, routes [][3]int) ([][]int, error) {
	all, err := costs(n, routes)
	for _, row := range all {
		for to, cost := range row {
			if cost >= 1_000_000 {
				row[to] = 0
			}
		}
	}
	return all, err
}

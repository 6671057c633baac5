package bestvalue

import (
	"fmt"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
)

// A solution prints only a number. Each drawing shows the best choice, and then a
// worse one that has the reader's number. It names a cause only if that is confirmed.

func isAnswer(got string, value int) bool { return strings.TrimSpace(got) == fmt.Sprint(value) }

func drawToOne(f *kit.Frame, n int, _, got string) {
	shortest := shortestPath(n)
	showPath(f, "가장 짧은 길", shortest, kit.Green)
	if greedy := greedyPath(n); len(greedy) > len(shortest) && isAnswer(got, len(greedy)-1) {
		showPath(f, "내 답과 길이가 같은 길", greedy, kit.Gray)
		return
	}
	for _, next := range moves(n) {
		if n > 1 && fewestSteps(next)+1 >= len(shortest) && isAnswer(got, fewestSteps(next)+1) {
			showPath(f, "내 답과 길이가 같은 길", append([]int{n}, shortestPath(next)...), kit.Gray)
			return
		}
	}
}

func drawStairs(f *kit.Frame, scores []int) {
	if len(scores) > mostStairs {
		return
	}
	showClimb(f, "가장 좋은 길", scores, bestClimb(scores))
	for _, isAllowed := range []func(climb) bool{climb.keepsSteps, climb.reachesTop} { // each forgets the other
		if f.Confirms(func(scores []int) any {
			if len(scores) > mostStairs {
				return nil
			}
			return bestOf(scores, isAllowed).total(scores)
		}) {
			showClimb(f, "내 답과 점수가 같은 길", scores, bestOf(scores, isAllowed))
			return
		}
	}
}

func drawPainting(f *kit.Frame, costs [][3]int) {
	const mostHouses, forbidden = 12, 1_000_000
	if len(costs) > mostHouses {
		return
	}
	left, _ := algo.HousePaintingCost(costs) // the judge has read the costs
	view := f.Grid(fmt.Sprintf("가장 싸게 칠하는 방법: %d", left), costs)
	view.Rows(kit.Span(1, len(costs)))
	view.Columns([]string{"빨강", "초록", "파랑"})
	previous := -1
	for house, cost := range costs {
		for colour := range cost {
			only := [3]int{forbidden, forbidden, forbidden}
			only[colour] = cost[colour]
			if rest, _ := algo.HousePaintingCost(append([][3]int{only}, costs[house+1:]...)); rest == left && colour != previous {
				view.Paint(house, colour, [...]kit.Colour{kit.Red, kit.Green, kit.Blue}[colour])
				left, previous = left-cost[colour], colour
				break
			}
		}
	}
}

func drawTriangle(f *kit.Frame, triangle [][]int) {
	const mostRows = 10
	if len(triangle) > mostRows {
		return
	}
	best := walkDown(triangle, func(r, c int) int {
		var below [][]int
		for depth, row := range triangle[r:] {
			below = append(below, row[c:c+depth+1])
		}
		sum, _ := algo.TriangleSum(below) // a part of a valid triangle
		return sum
	})
	showDescent(f, "가장 좋은 길", triangle, best, kit.Green)
	if f.Confirms(func(triangle [][]int) int { return walkGreedily(triangle).sum }) {
		showDescent(f, "내 답과 합이 같은, 눈앞의 큰 수만 고른 길", triangle, walkGreedily(triangle), kit.Orange)
	}
}

func walkGreedily(triangle [][]int) descent {
	return walkDown(triangle, func(r, c int) int { return triangle[r][c] })
}

type descent struct {
	columns []int
	sum     int
}

// walkDown goes at each row to the cell of more worth.
func walkDown(triangle [][]int, worth func(r, c int) int) (d descent) {
	c := 0
	for r, row := range triangle {
		if r > 0 && worth(r, c+1) > worth(r, c) {
			c++
		}
		d.columns, d.sum = append(d.columns, c), d.sum+row[c]
	}
	return d
}

func showDescent(f *kit.Frame, title string, triangle [][]int, d descent, colour kit.Colour) {
	view := f.Grid(fmt.Sprintf("%s: %d", title, d.sum), triangle)
	for r, c := range d.columns {
		view.Paint(r, c, colour)
	}
}

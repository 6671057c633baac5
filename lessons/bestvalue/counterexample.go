package bestvalue

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
)

// A solution prints only a number. Each drawing shows the best choice, and then a
// usual wrong choice if that has the reader's number.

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

func drawStairs(f *kit.Frame, scores []int, _, got string) {
	if len(scores) > mostStairs {
		return
	}
	best := bestClimb(scores)
	showClimb(f, "가장 좋은 길", scores, best)
	alike := slices.DeleteFunc(everyClimb(len(scores)), func(c climb) bool { return !isAnswer(got, c.total(scores)) })
	if len(alike) == 0 || isAnswer(got, best.total(scores)) {
		return
	}
	faults := func(c climb) int {
		_, stairs := c.fault()
		if !c[len(c)-1] {
			return len(stairs) + 1
		}
		return len(stairs)
	}
	showClimb(f, "내 답과 점수가 같은 길", scores, slices.MinFunc(alike, func(a, b climb) int { return faults(a) - faults(b) }))
}

func drawTriangle(f *kit.Frame, triangle [][]int, _, got string) {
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
	greedy := walkDown(triangle, func(r, c int) int { return triangle[r][c] })
	if greedy.sum < best.sum && isAnswer(got, greedy.sum) {
		showDescent(f, "내 답과 합이 같은, 눈앞의 큰 수만 고른 길", triangle, greedy, kit.Orange)
	}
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

package bestvalue

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// moves returns the numbers that one step from n reaches, the largest first.
func moves(n int) []int {
	next := []int{n - 1}
	for _, divisor := range []int{2, 3} {
		if n%divisor == 0 && n/divisor != n-1 {
			next = append(next, n/divisor)
		}
	}
	return next
}

func fewestSteps(n int) int {
	steps, _ := algo.StepsToOne(n) // the controls and the judge keep n in range
	return steps
}

// descend goes from n to 1 by the move that choose picks.
func descend(n int, choose func(next []int) int) []int {
	path := []int{n}
	for n > 1 {
		n = choose(moves(n))
		path = append(path, n)
	}
	return path
}

func greedyPath(n int) []int { return descend(n, slices.Min) }

// shortestPath follows the greedy path for as long as that loses nothing.
func shortestPath(n int) []int {
	return descend(n, func(next []int) int {
		slices.Sort(next)
		return slices.MinFunc(next, func(a, b int) int { return fewestSteps(a) - fewestSteps(b) })
	})
}

// showPath draws a path, and in red each step that makes it longer than it need be.
func showPath(f *kit.Frame, title string, path []int, colour kit.Colour) {
	view := f.Array(fmt.Sprintf("%s: %d번", title, len(path)-1), path)
	for i, n := range path {
		if view.Paint(i, colour); i > 0 && fewestSteps(n) >= fewestSteps(path[i-1]) {
			view.Paint(i, kit.Red)
		}
	}
}

// ToOneGreedy sets the greedy way down to 1 beside a shortest one.
var ToOneGreedy = lesson.Figure{Name: "to-one-greedy", Title: "가장 작아지는 연산이 가장 좋을까", Draw: func(f *kit.Frame) {
	n := f.Int("N", 10, 1, 1000)
	greedy, shortest := greedyPath(n), shortestPath(n)
	showPath(f, "그리디", greedy, kit.Gray)
	showPath(f, "가장 짧은 길", shortest, kit.Green)
	wrong := 0
	for i := 1; i <= n; i++ {
		if len(greedyPath(i))-1 > fewestSteps(i) {
			wrong++
		}
	}
	result := "그리디도 가장 짧습니다."
	if extra := len(greedy) - len(shortest); extra > 0 {
		result = fmt.Sprintf("그리디가 %d번 더 걸립니다. 빨간 칸으로 가는 연산에서 손해를 봅니다.", extra)
	}
	f.Caption("%s 1부터 %d까지의 수 가운데 %d개에서 그리디가 틀립니다.", result, n, wrong)
}}

// tryEveryWay is the recurrence as a recursion that remembers nothing.
func tryEveryWay(n int) int {
	defer kit.Call("f", n)()
	if n == 1 {
		return kit.Return(0)
	}
	best := tryEveryWay(n - 1)
	for _, divisor := range []int{2, 3} {
		if n%divisor == 0 {
			best = min(best, tryEveryWay(n/divisor))
		}
	}
	return kit.Return(best + 1)
}

// ToOneCalls shows the calls of the plain recursion.
var ToOneCalls = lesson.Figure{Name: "to-one-calls", Title: "세 연산을 모두 해 보는 재귀", Draw: func(f *kit.Frame) {
	n := f.Int("N", 6, 1, 16)
	f.Calls("호출 트리")
	tryEveryWay(n)
}}

// ToOnePlayer fills the table, and then walks back through it.
var ToOnePlayer = lesson.Figure{Name: "to-one-player", Title: "1부터 표를 채우고, N부터 되짚기", Draw: func(f *kit.Frame) {
	n := f.Int("N", 10, 2, 40)
	dp := fillToOne(f, n)
	lesson.Code(f, "1463", "toOne")
	path := shortestPath(n)
	for i, at := range path {
		dp.Paint(at-1, kit.Green)
		dp.Mark(at - 1)
		if i == 0 {
			kit.Step("답은 dp[%d] = %d입니다. 이제 어떤 연산을 했는지 되짚습니다.", n, len(path)-1).At("답")
		} else {
			kit.Step("%d의 후보 가운데 dp가 하나 작은 칸으로 갑니다: %s", path[i-1], arrows(path[:i+1])).At("답")
		}
	}
}}

// fillToOne returns the table, whose cell i-1 is dp[i].
func fillToOne(f *kit.Frame, n int) kit.Row {
	dp := f.Row("dp", n)
	dp.Columns(kit.Span(1, n))
	dp.Set(0, 0)
	kit.Step("1은 연산이 필요 없으므로 dp[1] = 0입니다.").At("dp[1] = 0에서 시작")
	for i := 2; i <= n; i++ {
		best := n
		var names []string
		for _, next := range moves(i) {
			best, names = min(best, dp.Get(next-1)), append(names, fmt.Sprintf("dp[%d]", next))
		}
		dp.Set(i-1, best+1)
		candidates := strings.Join(names, ", ")
		if len(names) > 1 {
			candidates = "min(" + candidates + ")"
		}
		step := kit.Step("%d에서 한 번에 갈 수 있는 칸을 봅니다. dp[%[1]d] = %s + 1", i, candidates).At("가장 좋은 후보 + 1")
		if i == 6 || i == n {
			step.Ask(best + 1)
		}
	}
	return dp
}

func arrows(path []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(path), "[]"), " ", " → ")
}

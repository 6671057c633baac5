package bestvalue

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const mostStairs = 12

// A climb says of each stair whether it is stepped on.
type climb []bool

func (c climb) total(scores []int) (sum int) {
	for i, isTaken := range c {
		if isTaken {
			sum += scores[i]
		}
	}
	return sum
}

// fault returns the first rule that c breaks and the stairs that break it, or "".
// The last stair is left to the caller, since a climb may be unfinished.
func (c climb) fault() (rule string, stairs []int) {
	for i := range c {
		if i >= 2 && c[i] && c[i-1] && c[i-2] {
			return fmt.Sprintf("%d번부터 세 계단을 연속으로 밟았습니다", i-1), []int{i - 2, i - 1, i}
		}
		if i >= 2 && c[i] && !c[i-1] && !c[i-2] {
			return fmt.Sprintf("%d번 계단에는 한 번에 닿을 수 없습니다", i+1), []int{i}
		}
	}
	return "", nil
}

// everyClimb returns each choice among n stairs, whether or not it keeps the rules.
func everyClimb(n int) []climb {
	climbs := make([]climb, 1<<n)
	for chosen := range climbs {
		for i := range n {
			climbs[chosen] = append(climbs[chosen], chosen>>i&1 == 1)
		}
	}
	return climbs
}

func (c climb) keepsSteps() bool {
	rule, _ := c.fault()
	return rule == ""
}

func (c climb) reachesTop() bool { return c[len(c)-1] }

func bestClimb(scores []int) climb {
	return bestOf(scores, func(c climb) bool { return c.keepsSteps() && c.reachesTop() })
}

func bestOf(scores []int, isAllowed func(climb) bool) climb {
	allowed := slices.DeleteFunc(everyClimb(len(scores)), func(c climb) bool { return !isAllowed(c) })
	return slices.MaxFunc(allowed, func(a, b climb) int { return a.total(scores) - b.total(scores) })
}

var stairLooks = []kit.Look{{Name: "건너뜀"}, {Name: "밟음", Colour: kit.Blue}}

// staircase lays a climb out as cells that rise to the right.
func staircase(c climb) [][]int {
	cells := make([][]int, len(c))
	for i, isTaken := range c {
		row := slices.Repeat([]int{kit.Gap}, len(c))
		if row[i] = 0; isTaken {
			row[i] = 1
		}
		cells[len(c)-1-i] = row
	}
	return cells
}

// labelStairs writes the scores on a staircase, and paints some of its stairs.
func labelStairs(view *kit.Grid, scores []int, colour kit.Colour, painted ...int) {
	view.Columns(kit.Span(1, len(scores)))
	for i, score := range scores {
		view.Label(len(scores)-1-i, i, score)
	}
	for _, i := range painted {
		view.Paint(len(scores)-1-i, i, colour)
	}
}

func readScores(f *kit.Frame, start ...int) []int {
	scores := f.Ints("점수", start...)
	if len(scores) > mostStairs || slices.Min(scores) < 1 || slices.Max(scores) > 10_000 {
		f.Refuse("점수: 1부터 10,000까지의 수를 %d개까지 적으세요.", mostStairs)
	}
	return scores
}

// StairsPuzzle lets the reader choose the stairs.
var StairsPuzzle = lesson.Figure{Name: "stairs-puzzle", Title: "밟을 계단 고르기", Draw: func(f *kit.Frame) {
	scores := readScores(f, 4, 7, 9, 8, 2, 9, 6, 3)
	n, showsBest := len(scores), f.Switch("가장 좋은 길 보기", false)
	cells, view := f.Canvas("계단", staircase(make(climb, n)), stairLooks...)
	chosen, best := make(climb, n), bestClimb(scores)
	for i := range chosen {
		chosen[i] = cells[n-1-i][i] == 1
	}
	rule, faulty := chosen.fault()
	labelStairs(view, scores, kit.Red, faulty...)
	if showsBest {
		showClimb(f, "가장 좋은 길", scores, best)
	}
	switch total, most := chosen.total(scores), best.total(scores); {
	case total == 0:
		f.Caption("왼쪽 아래에서 출발합니다. 밟을 계단을 눌러 보세요.")
	case rule != "":
		f.Caption("%s. 다시 누르면 취소됩니다.", rule)
	case !chosen[n-1]:
		f.Caption("지금까지 %d점입니다. 마지막 계단까지 올라가세요.", total)
	case total < most:
		f.Caption("%d점으로 도착했습니다. %d점을 더 얻는 길이 있습니다.", total, most-total)
	default:
		f.Caption("%d점으로 도착했습니다. 이보다 좋은 길은 없습니다!", total)
	}
}}

func showClimb(f *kit.Frame, title string, scores []int, c climb) {
	title = fmt.Sprintf("%s: %d점", title, c.total(scores))
	rule, faulty := c.fault()
	if last := len(c) - 1; rule == "" && !c[last] {
		rule, faulty = "마지막 계단을 밟지 않았습니다", []int{last}
	}
	if rule != "" {
		title += " (" + rule + ")"
	}
	view := f.Grid(title, staircase(c), stairLooks[0], kit.Look{Name: "밟음", Colour: kit.Green})
	labelStairs(view, scores, kit.Red, faulty...)
}

// The rows of the table: a stair is the first or the second of a run.
const first, second = 0, 1

// StairsPlayer fills the table of two rows, and then walks back through it.
var StairsPlayer = lesson.Figure{Name: "stairs-player", Title: "계단마다 답을 두 개씩 적기", Draw: func(f *kit.Frame) {
	scores := readScores(f, 3, 5, 8, 4, 9, 2)
	stairs := f.Grid("계단의 점수", [][]int{scores})
	stairs.Columns(kit.Span(1, len(scores)))
	dp := fillStairs(f, scores, stairs.Mark)
	lesson.Code(f, "2579", "climb")

	better := func(i int) int {
		if dp.Get(second, i) > dp.Get(first, i) {
			return second
		}
		return first
	}
	i := len(scores)
	row := better(i)
	sentence := fmt.Sprintf("답은 마지막 열의 두 칸 가운데 큰 값인 %d입니다. 여기서부터 되짚습니다.", max(dp.Get(first, i), dp.Get(second, i)))
	var taken []int
	for {
		dp.Paint(row, i, kit.Green)
		stairs.Paint(0, i-1, kit.Green)
		kit.Step("%s", sentence).At("답")
		taken = slices.Insert(taken, 0, i)
		if row == second {
			row, i = first, i-1
			sentence = fmt.Sprintf("second는 바로 아래 계단의 first에서 옵니다. %d번 계단을 밟았습니다.", i)
		} else if i -= 2; i > 0 {
			row = better(i)
			sentence = fmt.Sprintf("first는 두 계단 아래의 더 큰 칸에서 옵니다. %d번 계단을 밟았습니다.", i)
		} else {
			break
		}
	}
	kit.Step("바닥에 닿았습니다. 밟은 계단은 %s입니다.", arrows(taken)).At("답")
}}

// fillStairs calls mark with the cell of each score that it uses.
func fillStairs(f *kit.Frame, scores []int, mark func(row, column int)) *kit.Table {
	n := len(scores)
	dp := f.Table("dp", 2, n+1)
	dp.Rows([]string{"first\n연속 첫 번째", "second\n연속 두 번째"})
	dp.Set(first, 0, 0)
	dp.Set(second, 0, 0)
	dp.Set(first, 1, scores[0])
	dp.Set(second, 1, 0)
	kit.Step("바닥은 0점입니다. 1번 계단은 연속의 첫 번째로만 밟을 수 있습니다.").At("초기값")
	for i := 2; i <= n; i++ {
		score := scores[i-1]
		jumped := max(dp.Get(first, i-2), dp.Get(second, i-2)) + score
		dp.Set(first, i, jumped)
		mark(0, i-1)
		step := kit.Step("first[%d]: 두 계단 아래의 두 칸 가운데 큰 값에 %d점을 더합니다.", i, score).At("한 계단을 건너뛰고 밟기")
		if i == 4 {
			step.Ask(jumped)
		}
		walked := dp.Get(first, i-1) + score
		dp.Set(second, i, walked)
		mark(0, i-1)
		step = kit.Step("second[%d]: 바로 아래 계단의 first에 %d점을 더합니다.", i, score).At("바로 아래 계단에 이어서 밟기")
		if i == n {
			step.Ask(walked)
		}
	}
	return dp
}

package bestvalue

import (
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Work charts the calls of brute force beside the cells of the table.
var Work = lesson.Figure{Name: "best-value-work", Title: "완전 탐색의 호출 수와 표의 칸 수", Draw: func(f *kit.Frame) {
	isStairs := f.Choice("문제", "1로 만들기", "계단 오르기") == 1
	n, isLog := f.Int("입력의 크기", 40, 2, 45), f.Switch("로그 눈금", false)
	chart := f.Growth("입력의 크기에 따른 일의 양", "n", kit.Span(1, n)).Log(isLog)
	if isStairs {
		chart.Add("완전 탐색", func(n int) { walkEveryClimb(n, 0, 0) })
		chart.Add("표", func(n int) { fillStairs(f, slices.Repeat([]int{1}, n), func(_, _ int) {}) })
	} else {
		chart.Add("완전 탐색", func(n int) { tryEveryWay(n) })
		chart.Add("표", func(n int) { fillToOne(f, n) })
	}
}}

// walkEveryClimb goes on from a stair that ends a run of the given length. The
// scores do not change which calls it makes.
func walkEveryClimb(n, stair, run int) {
	defer kit.Call("climb")()
	if stair+1 <= n && run < 2 {
		walkEveryClimb(n, stair+1, run+1)
	}
	if stair+2 <= n {
		walkEveryClimb(n, stair+2, 1)
	}
}

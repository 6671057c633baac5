package backtracking

import (
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// The charts of the search's work.
var (
	Calls = lesson.Figure{Name: "queens-calls", Title: "가지치기가 덜어 내는 호출", Draw: drawCalls}
	Loops = lesson.Figure{Name: "queens-loops", Title: "반복문이 도는 횟수", Draw: drawLoops}
)

func countCalls(n int, clash rule) (calls int) {
	search(n, clash, func([]square) { calls++ })
	return calls
}

var (
	callsMade lesson.Memo[int, [2]int]
	loopsRun  lesson.Memo[int, loops]
)

func drawCalls(f *kit.Frame) {
	last := f.Int("N", 8, 4, 9)
	var late, early []int
	for n := 1; n <= last; n++ {
		calls := callsMade.Get(n, func() [2]int { return [2]int{countCalls(n, sharesColumn), countCalls(n, attacks)} })
		late, early = append(late, calls[0]), append(early, calls[1])
	}
	f.Lines("호출 수", "N", kit.Span(1, last)).Unit("호출 수").Log(f.Switch("로그 눈금", true)).
		Add("다 놓고 검사", late).Add("놓을 때마다 검사", early)
	f.Caption("N = %d: 대각선을 다 놓고 검사하면 %s번, 놓을 때마다 검사하면 %s번 호출합니다.", last, kit.Commas(late[last-1]), kit.Commas(early[last-1]))
}

type loops struct{ arrays, masks, mirrored int }

// All three ways walk the same tree, or half of it, so one run counts them all.
func countLoops(n int) (counted loops) {
	search(n, attacks, func(queens []square) {
		if len(queens) < n {
			counted.arrays += n
		}
		if len(queens) > 0 {
			if counted.masks++; queens[0][1] < (n+1)/2 {
				counted.mirrored++
			}
		}
	})
	return counted
}

func drawLoops(f *kit.Frame) {
	last := f.Int("N", 10, 4, 11)
	arrays, masks, mirrored := make([]int, last), make([]int, last), make([]int, last)
	for i := range last {
		counted := loopsRun.Get(i+1, func() loops { return countLoops(i + 1) })
		arrays[i], masks[i], mirrored[i] = counted.arrays, counted.masks, counted.mirrored
	}
	f.Lines("반복 횟수", "N", kit.Span(1, last)).Unit("반복 횟수").Log(f.Switch("로그 눈금", false)).
		Add("배열", arrays).Add("비트마스크", masks).Add("비트마스크와 대칭", mirrored)
	f.Caption("N = %d: 배열은 %s번, 비트마스크는 %s번, 대칭까지 쓰면 %s번 돕니다.", last, kit.Commas(arrays[last-1]), kit.Commas(masks[last-1]), kit.Commas(mirrored[last-1]))
}

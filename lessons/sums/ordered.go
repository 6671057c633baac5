package sums

import (
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Sums with no rule, which need one row and so open the first lesson.

// orderedSums lists them in dictionary order: those of odd and of even length together.
func orderedSums(f *kit.Frame, n int) [][]int {
	sums := slices.Concat(listSums(f, algo.Parity, n)...)
	slices.SortFunc(sums, slices.Compare)
	return sums
}

// OrderedList draws the sums of n by their last term.
func OrderedList(n int) lesson.Figure {
	return lesson.Figure{Name: "sums-ordered-list", Title: "마지막 항으로 나누어 보기", Draw: func(f *kit.Frame) {
		n := f.Int("n", n, 1, 7)
		var groups [3][][]int
		for _, sum := range orderedSums(f, n) {
			last := sum[len(sum)-1]
			groups[last-1] = append(groups[last-1], sum)
		}
		f.Tabulate("마지막 항", "가짓수")
		for i, name := range sumsRules[algo.NoRepeat].rows {
			f.Scene("", drawRods(n, []string{name}, groups[i:i+1]))
			f.Tabulate(i+1, len(groups[i]))
		}
		f.Caption("n = %d의 합은 %d + %d + %d = %d가지입니다. 막대 하나가 합 하나입니다.", n, len(groups[0]), len(groups[1]), len(groups[2]), len(orderedSums(f, n)))
	}}
}

// OrderedTree shows the recursion, with and without a memo.
func OrderedTree(n int) lesson.Figure {
	return lesson.Figure{Name: "sums-ordered-tree", Title: "같은 호출이 되풀이됩니다", Draw: func(f *kit.Frame) {
		n, remembers := f.Int("n", n, 4, 10), f.Switch("메모이제이션", false)
		memo := map[int]int{}
		var ways func(n int) int
		ways = func(n int) int {
			defer kit.Call("ways", n)()
			if n <= 3 {
				return kit.Return([]int{1: 1, 2: 2, 3: 4}[n])
			}
			if _, known := memo[n]; !known || !remembers {
				memo[n] = ways(n-1) + ways(n-2) + ways(n-3)
			}
			return kit.Return(memo[n])
		}
		f.Calls("호출 트리")
		ways(n)
	}}
}

// OrderedPlayer fills the table of one row.
func OrderedPlayer(n int) lesson.Figure {
	return lesson.Figure{Name: "sums-ordered-player", Title: "한 행짜리 표 채우기", Draw: func(f *kit.Frame) {
		n := f.Int("n", n, 4, 10)
		dp := f.Row("dp", n+1)
		lesson.Code(f, "9095", "fillTable")
		dp.Set(1, 1)
		dp.Set(2, 2)
		dp.Set(3, 4)
		kit.Step("처음 세 칸은 직접 세어서 적습니다.").At("초기값")
		for i := 4; i <= n; i++ {
			ways := dp.Get(i-1) + dp.Get(i-2) + dp.Get(i-3)
			dp.Set(i, ways)
			step := kit.Step("%d의 합은 %d, %d, %d의 합 끝에 각각 1, 2, 3을 붙인 것입니다.", i, i-1, i-2, i-3).At("마지막 항이 1, 2, 3인 경우를 더합니다.")
			if i == 5 || i == 7 {
				step.Ask(ways)
			}
		}
		f.Caption("n = %d의 합은 %d가지입니다.", n, dp.Get(n))
	}}
}

package prefixsums

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// slide calls look with each range that the two pointers stand on, and returns the
// first of the shortest that reach s. Its length is 0 if none does.
func slide(values []int, s int, look func(left, right, total int)) (start, length int) {
	total, left := 0, 0
	for right, value := range values {
		kit.Count(1)
		for total += value; left <= right; left++ {
			if look(left, right, total); total < s {
				break
			}
			if length == 0 || right-left+1 < length {
				start, length = left, right-left+1
			}
			total -= values[left]
			kit.Count(1)
		}
	}
	return start, length
}

// Window walks through the table of all ranges, where each step rules out a row or a column.
var Window = lesson.Figure{Name: "prefix-window", Title: "구간의 표를 계단처럼 내려가기", Draw: func(f *kit.Frame) {
	s, values := f.Int("S", 11, 1, 40), readValues(f)
	n := len(values)
	array := f.Array("수 a", values)
	ranges := make([][]int, n)
	for left := range ranges {
		ranges[left] = append(slices.Repeat([]int{kit.Gap}, left), make([]int, n-left)...)
	}
	table := f.Grid("구간의 합: 행은 left, 열은 right", ranges, kit.Look{})
	table.Rows(kit.Span(0, n-1))
	table.Columns(kit.Span(0, n-1))
	lesson.Code(f, "1806", "shortest")
	strike := func(left, right int) {
		table.Label(left, right, "×")
		table.Paint(left, right, kit.Gray)
	}
	highlight := func(left, right int, colour kit.Colour) {
		array.Point("left", left)
		array.Point("right", right)
		for i := range values {
			array.Paint(i, map[bool]kit.Colour{true: colour}[left <= i && i <= right])
		}
	}
	seen, hasAsked := 0, false
	start, length := slide(values, s, func(left, right, total int) {
		seen++
		table.Write(left, right, total)
		if left == 1 && !hasAsked {
			hasAsked = true
			highlight(left, right, kit.Blue)
			kit.Step("left를 한 칸 옮겼습니다. 다시 더하지 않고 새 구간의 합을 구해 보세요.").At("줄이기").Ask(total)
			table.Mark(left, right)
		}
		colour := map[bool]kit.Colour{true: kit.Orange, false: kit.Green}[total < s]
		highlight(left, right, colour)
		if table.Paint(left, right, colour); total < s {
			for later := left + 1; later <= right; later++ {
				strike(later, right)
			}
			kit.Step("합이 %d < %d입니다. 줄이면 더 모자라므로 이 열의 아래는 보지 않고 right를 늘립니다.", total, s).At("늘리기")
			return
		}
		for later := right + 1; later < n; later++ {
			strike(left, later)
		}
		kit.Step("합이 %d ≥ %d이고 길이는 %d입니다. 늘리면 길어질 뿐이므로 이 행의 오른쪽은 보지 않고 left를 옮깁니다.", total, s, right-left+1).At("줄이기")
	})
	if length > 0 {
		highlight(start, start+length-1, kit.Green)
		table.Mark(start, start+length-1)
	}
	f.Caption("답은 %d입니다. 구간 %d개 중 %d개의 합만 구했습니다.", length, n*(n+1)/2, seen)
}}

// Work counts additions and subtractions on the same random input for both ways.
var Work = lesson.Figure{Name: "prefix-work", Title: "덧셈과 뺄셈의 횟수", Draw: func(f *kit.Frame) {
	isWindow := f.Choice("문제", "구간 합 질문 N개", "합이 전체의 절반 이상인 가장 짧은 구간") == 1
	most := f.Int("N", 1000, 10, 2000)
	var sizes []int
	for tenth := 1; tenth <= 10; tenth++ {
		sizes = append(sizes, most*tenth/10)
	}
	random, values, picks := rand.New(rand.NewPCG(25, 0)), make([]int, most), make([][2]int, most)
	for i := range values {
		values[i], picks[i] = 1+random.IntN(9), [2]int{random.IntN(1 << 20), random.IntN(1 << 20)}
	}
	p := prefixSums(values)
	chart := f.Growth("무작위 수 N개", "N", sizes).Log(f.Switch("로그 눈금", true))
	if isWindow {
		chart.Add("시작점마다 새로 더하기", func(n int) {
			for left := range n {
				addUp(values[left:n], (p[n]+1)/2)
			}
		})
		chart.Add("투 포인터", func(n int) { slide(values[:n], (p[n]+1)/2, func(_, _, _ int) {}) })
		return
	}
	ask := func(n int, answer func(i, j int) int) {
		for _, pick := range picks[:n] {
			answer(min(pick[0]%n, pick[1]%n), max(pick[0]%n, pick[1]%n))
		}
	}
	chart.Add("질문마다 새로 더하기", func(n int) { ask(n, func(i, j int) int { return addUp(values[i:j+1], math.MaxInt) }) })
	chart.Add("누적 합", func(n int) {
		p := prefixSums(values[:n])
		ask(n, func(i, j int) int { kit.Count(1); return p[j+1] - p[i] })
	})
}}

// addUp adds the values until their sum is enough.
func addUp(values []int, enough int) (sum int) {
	added := 0
	for ; added < len(values) && sum < enough; added++ {
		sum += values[added]
	}
	kit.Count(added)
	return sum
}

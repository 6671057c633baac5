package choosing

import (
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Limits counts two ways to solve one problem, as its two limits change.
func Limits(count, largest int) lesson.Figure {
	return lesson.Figure{Name: "choosing-limits", Title: "제한이 방법을 정합니다", Draw: func(f *kit.Frame) {
		count, largest := f.Int("물건 수 n", count, 1, 20), f.Int("가장 무거운 물건", largest, 1, 10_000)
		f.Growth("무게의 차를 가장 작게 나누는 데 드는 일", "n", kit.Span(1, count)).Log(true).
			Add("완전 탐색", func(n int) { splitByTrying(weights(n, largest), 0) }).
			Add("DP", func(n int) { splitByTable(weights(n, largest)) })
	}}
}

// weights spreads n values evenly up to largest.
func weights(n, largest int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = max(1, largest*(i+1)/n)
	}
	return values
}

// splitByTrying puts each weight on either side, and returns the least difference.
func splitByTrying(weights []int, difference int) int {
	kit.Count(1)
	if len(weights) == 0 {
		return max(difference, -difference)
	}
	return min(splitByTrying(weights[1:], difference+weights[0]), splitByTrying(weights[1:], difference-weights[0]))
}

// splitByTable finds the heaviest side that is at most half of the total.
func splitByTable(weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	best := make([]int, total/2+1)
	for _, weight := range weights {
		for room := total / 2; room >= 0; room-- {
			if kit.Count(1); room >= weight {
				best[room] = max(best[room], best[room-weight]+weight)
			}
		}
	}
	return total - 2*best[total/2]
}

package greedy

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
)

const mostDrawn = 10

func drawBestLine(f *kit.Frame, times []int) {
	if len(times) > mostPeople {
		return
	}
	order := []byte(names[:len(times)])
	slices.SortStableFunc(order, func(a, b byte) int { return times[a-'A'] - times[b-'A'] })
	scene, total := lineScene(f, times, order, -1)
	f.Scene(fmt.Sprintf("가장 좋은 줄: 끝나는 시각의 합은 %d분", total), scene)
}

func drawCards(f *kit.Frame, cards []card) {
	if len(cards) <= mostDrawn {
		showCards(f, "올바른 순서 (초록은 위 학생과의 순서를 정한 값)", cards, len(cardKeys))
	}
}

func drawSchedule(f *kit.Frame, intervals [][2]int) {
	if len(intervals) <= len(names) {
		all := scheduleOf(intervals)
		best := all.best(nil)
		showSchedule(f, fmt.Sprintf("함께 열 수 있는 회의 %d개", len(best)), all, best)
	}
}

func drawRanks(f *kit.Frame, values []int) {
	if len(values) <= mostDrawn {
		f.Array("중복을 없애고 정렬하면 인덱스가 답입니다", slices.Compact(slices.Sorted(slices.Values(values))))
	}
}

// drawPairs lists the terms of a best sum, from the least numbers to the greatest.
func drawPairs(f *kit.Frame, values []int) {
	if len(values) > mostDrawn {
		return
	}
	sumOf := func(values []int) int {
		sum, _ := algo.LargestPairedSum(values) // the judge has checked the range
		return sum
	}
	var terms []string
	for slices.Sort(values); len(values) > 0; {
		if len(values) > 1 && values[0]*values[1]+sumOf(values[2:]) == sumOf(values) {
			terms, values = append(terms, fmt.Sprintf("%d × %d = %d", values[0], values[1], values[0]*values[1])), values[2:]
		} else {
			terms, values = append(terms, fmt.Sprintf("%d (묶지 않음)", values[0])), values[1:]
		}
	}
	f.List("합이 가장 큰 방법", terms)
}

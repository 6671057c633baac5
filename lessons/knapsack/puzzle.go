package knapsack

import (
	"fmt"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// At a capacity of 10, each of the greedy rules fails on these.
func readPuzzleItems(f *kit.Frame) bag {
	return readItems(f, []int{6, 5, 3, 2, 8, 1}, []int{30, 24, 14, 9, 35, 2})
}

// Puzzle lets the reader pack the bag.
var Puzzle = lesson.Figure{Name: "knapsack-puzzle", Title: "배낭 꾸리기", Draw: func(f *kit.Frame) {
	capacity, showsBest := f.Int("용량", 10, 1, mostCapacity), f.Switch("가장 좋은 배낭 보기", false)
	items := readPuzzleItems(f)
	var start [][]int
	var labels []string
	for _, it := range items {
		start, labels = append(start, []int{0}), append(labels, fmt.Sprintf("%s: 무게 %d, 가치 %d", it.name(), it.weight, it.value))
	}
	cells, view := f.Canvas("물건", start, kit.Look{Name: "빼기"}, kit.Look{Name: "넣기", Text: "✓"})
	view.Rows(labels)
	var packed bag
	for i, it := range items {
		if cells[i][0] == 1 {
			packed = append(packed, it)
			view.Paint(i, 0, it.colour())
		}
	}
	best := bestBag(capacity, items)
	if showBag(f, "내 배낭", capacity, packed); showsBest {
		showBag(f, "가장 좋은 배낭", capacity, best)
	}
	switch weight, value := packed.totals(); {
	case weight > capacity:
		f.Caption("무게가 용량을 %d만큼 넘었습니다. 물건을 다시 누르면 빠집니다.", weight-capacity)
	case value == best.value():
		f.Caption("가치의 합은 %d입니다. 이보다 좋은 배낭은 없습니다!", value)
	case len(packed) == 0:
		f.Caption("물건 옆의 칸을 눌러 배낭에 넣어 보세요.")
	default:
		f.Caption("가치의 합은 %d입니다. %d만큼 더 얻는 방법이 있습니다.", value, best.value()-value)
	}
}}

// Greedy sets the bags of the greedy rules beside the best.
var Greedy = lesson.Figure{Name: "knapsack-greedy", Title: "그럴듯한 규칙 세 가지", Draw: func(f *kit.Frame) {
	capacity := f.Int("용량", 10, 1, mostCapacity)
	items := readPuzzleItems(f)
	shelf(f, items)
	best, right := bestBag(capacity, items), 0
	for _, r := range rules {
		packed := r.pack(capacity, items)
		if showBag(f, r.name, capacity, packed); packed.value() == best.value() {
			right++
		}
	}
	showBag(f, "가장 좋은 배낭", capacity, best)
	if right == 0 {
		f.Caption("최대 가치는 %d입니다. 세 규칙이 모두 여기에 못 미칩니다.", best.value())
	} else {
		f.Caption("최대 가치는 %d입니다. 이 입력에서는 세 규칙 가운데 %d개가 맞습니다.", best.value(), right)
	}
}}

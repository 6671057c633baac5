package knapsack

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// The players share the statement's first sample.
func readSampleItems(f *kit.Frame) bag {
	return readItems(f, []int{3, 2, 4, 5}, []int{7, 2, 8, 12})
}

func readCapacity(f *kit.Frame) int { return f.Int("용량", 7, 1, 20) }

func rowLabels(items bag) []string {
	labels := []string{"0행"}
	for i, it := range items {
		labels = append(labels, fmt.Sprintf("%d행 %s\n무게%d 가치%d", i+1, it.name(), it.weight, it.value))
	}
	return labels
}

// Player fills the table as the model solutions do: a row is copied, then improved.
var Player = lesson.Figure{Name: "knapsack-player", Title: "물건을 하나씩 늘리며 표 채우기", Draw: func(f *kit.Frame) {
	capacity := readCapacity(f)
	items := readSampleItems(f)
	dp := f.Table("dp[물건 수][용량]", len(items)+1, capacity+1)
	dp.Rows(rowLabels(items))
	lesson.Code(f, "12865/table", "fill")
	for w := range capacity + 1 {
		dp.Set(0, w, 0)
	}
	kit.Step("물건이 없으면 용량이 얼마이든 가치는 0입니다.").At("빈 배낭")
	for i, it := range items {
		for w := range capacity + 1 {
			dp.Set(i+1, w, dp.Get(i, w))
		}
		kit.Step("%s를 넣지 않는 경우부터 적습니다. 위 행을 그대로 복사합니다.", it.name()).At("넣지 않는 경우")
		for w := it.weight; w <= capacity; w++ {
			without, rest := dp.Get(i, w), dp.Get(i, w-it.weight)
			best := max(without, rest+it.value)
			dp.Set(i+1, w, best)
			if i >= 2 && w == capacity {
				kit.Step("용량 %d에서 %s(무게 %d, 가치 %d)를 고려하면 최대 가치는 얼마일까요?", w, it.name(), it.weight, it.value).At("넣는 경우와 비교").Ask(best)
			} else {
				kit.Step("용량 %d: %s를 넣지 않으면 %d, 넣으면 dp[%d][%d] + %d = %d입니다.", w, it.name(), without, i, w-it.weight, it.value, rest+it.value).At("넣는 경우와 비교")
			}
		}
	}
	dp.Paint(len(items), capacity, kit.Green)
	kit.Step("답은 오른쪽 아래 칸의 %d입니다.", dp.Get(len(items), capacity)).At("답은 dp[n][k]")
}}

// fillTable counts each cell as one unit of work.
func fillTable(capacity int, items bag) [][]int {
	dp := [][]int{make([]int, capacity+1)}
	for i, it := range items {
		row := slices.Clone(dp[i])
		for w := it.weight; w <= capacity; w++ {
			row[w] = max(row[w], dp[i][w-it.weight]+it.value)
		}
		dp = append(dp, row)
		kit.Count(len(row))
	}
	return dp
}

// Trace walks from the answer up to the empty row, and packs the bag on the way.
var Trace = lesson.Figure{Name: "knapsack-trace", Title: "표에서 물건 되찾기", Draw: func(f *kit.Frame) {
	capacity := readCapacity(f)
	items := readSampleItems(f)
	dp := fillTable(capacity, items)
	table := f.Grid("다 채운 표", dp)
	table.Rows(rowLabels(items))
	table.Columns(kit.Span(0, capacity))
	view := newBagView(f, "배낭", capacity)

	var packed bag
	w := capacity
	table.Mark(len(items), w)
	kit.Step("답이 적힌 오른쪽 아래 칸에서 출발해, 바로 위 칸과 비교합니다.")
	for i := len(items); i > 0; i-- {
		it := items[i-1]
		if dp[i][w] == dp[i-1][w] {
			table.Paint(i, w, kit.Gray)
			table.Mark(i-1, w)
			kit.Step("위 칸도 %d입니다. %s 없이도 같은 가치를 얻으므로 넣지 않고 올라갑니다.", dp[i][w], it.name())
			continue
		}
		if table.Mark(i, w); len(packed) == 0 {
			kit.Step("위 칸과 값이 다르므로 %s를 넣었습니다. 위 행의 몇 열로 가야 할까요?", it.name()).Ask(w - it.weight)
		}
		table.Paint(i, w, it.colour())
		for range it.weight {
			w--
			view.put(w, it, it.colour())
		}
		packed = slices.Insert(packed, 0, it)
		table.Mark(i-1, w)
		kit.Step("%s를 배낭에 넣고, 무게 %d만큼 왼쪽인 위 행의 %d열로 갑니다.", it.name(), it.weight, w)
	}
	weight, value := packed.totals()
	f.Caption("0행에 닿았습니다. 고른 것은 %v이고 무게는 %d, 가치는 %d입니다.", packed, weight, value)
}}

// Row overwrites one row, and shows what each cell holds.
var Row = lesson.Figure{Name: "knapsack-row", Title: "행 하나를 어느 쪽부터 덮어쓸까", Draw: func(f *kit.Frame) {
	isUpwards := f.Choice("방향", "큰 용량부터", "작은 용량부터") == 1
	capacity := readCapacity(f)
	items := readSampleItems(f)
	dp := f.Row("dp[용량]", capacity+1)
	for w := range capacity + 1 {
		dp.Set(w, 0)
	}
	kit.Step("빈 배낭의 행에서 시작합니다. 지금 물건을 넣어 값이 커진 칸에는 색을 칠합니다.")
	bags := overwrite(capacity, items, isUpwards, func(it item, w int, bags []bag) {
		dp.Get(w - it.weight)
		dp.Set(w, bags[w].value())
		for at, packed := range bags {
			if dp.Paint(at, ""); slices.Contains(packed, it) {
				dp.Paint(at, kit.Purple)
			}
		}
		switch {
		case slices.Contains(bags[w-it.weight], it) && slices.Contains(bags[w], it):
			dp.Paint(w, kit.Red)
			kit.Step("%s의 차례, 용량 %d: 읽은 칸에 이미 %[1]s가 들어 있습니다! 배낭: %[3]v", it.name(), w, bags[w])
		case slices.Contains(bags[w], it):
			kit.Step("%s의 차례, 용량 %d: dp[%d]에 가치 %d만큼 더한 쪽이 큽니다. 배낭: %v", it.name(), w, w-it.weight, it.value, bags[w])
		default:
			kit.Step("%s의 차례, 용량 %d: 넣어도 나아지지 않습니다. 배낭: %v", it.name(), w, bags[w])
		}
	})
	f.Caption("dp[%d] = %d, 배낭은 %v입니다. 물건을 한 번씩만 쓸 때의 최대 가치는 %d입니다.", capacity, bags[capacity].value(), bags[capacity], bestBag(capacity, items).value())
}}

// overwrite runs the method of one row with a whole bag in each cell, and calls
// visit after each cell.
func overwrite(capacity int, items bag, isUpwards bool, visit func(it item, w int, bags []bag)) []bag {
	bags := make([]bag, capacity+1)
	for _, it := range items {
		order := kit.Span(it.weight, capacity)
		if !isUpwards {
			slices.Reverse(order)
		}
		for _, w := range order {
			if with := append(slices.Clone(bags[w-it.weight]), it); with.value() > bags[w].value() {
				bags[w] = with
			}
			visit(it, w, bags)
		}
	}
	return bags
}

// Work charts the calls of brute force beside the cells of the table.
var Work = lesson.Figure{Name: "knapsack-work", Title: "완전 탐색의 호출 수와 표의 칸 수", Draw: func(f *kit.Frame) {
	count, capacity := f.Int("물건 수", 16, 2, 18), f.Int("용량", 100, 1, 10_000)
	chart := f.Growth("무게가 1, 2, 3 …인 물건 N개", "N", kit.Span(1, count)).Log(f.Switch("로그 눈금", true))
	items := itemsOf(kit.Span(1, count), kit.Span(1, count))
	chart.Add("완전 탐색", func(n int) { bestBag(capacity, items[:n]) })
	chart.Add("표", func(n int) { fillTable(capacity, items[:n]) })
}}

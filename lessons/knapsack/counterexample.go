package knapsack

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
)

// A solution prints only a number. Each drawing shows the right answer, and then
// a usual mistake if that has the reader's number.

func isAnswer(got string, value int) bool { return strings.TrimSpace(got) == fmt.Sprint(value) }

func drawBags(f *kit.Frame, capacity int, rows [][2]int, _, got string) {
	if len(rows) > mostItems {
		return
	}
	var items bag
	for i, row := range rows {
		items = append(items, item{i, row[0], row[1]})
	}
	shelf(f, items)
	best := bestBag(capacity, items)
	const mostCells = 60
	if capacity > mostCells {
		f.List("가장 좋은 배낭", []bag{best})
		return
	}
	showBag(f, "가장 좋은 배낭", capacity, best)
	usual := []bag{overwrite(capacity, items, true, func(item, int, []bag) {})[capacity]}
	for _, r := range rules {
		usual = append(usual, r.pack(capacity, items))
	}
	if i := slices.IndexFunc(usual, func(b bag) bool { return b.value() != best.value() && isAnswer(got, b.value()) }); i >= 0 {
		showBag(f, "내 답과 가치가 같은 배낭", capacity, usual[i])
	}
}

const mostPaid, mostPayments = 20, 16

func drawPayments(f *kit.Frame, amount int, coins []int, _, got string) {
	if amount > mostPaid {
		return
	}
	coins = slices.Sorted(slices.Values(coins))
	ways := payments(amount, coins, false)
	showPayments(f, fmt.Sprintf("%d원을 내는 방법", amount), ways)
	if orders := payments(amount, coins, true); len(orders) > len(ways) && len(orders) <= mostPayments && isAnswer(got, len(orders)) {
		showPayments(f, "순서까지 구별하면 내 답과 같습니다", orders)
	}
}

// payments lists the ways to pay, and stops at one more than can be drawn.
func payments(amount int, coins []int, countsOrder bool) (ways [][]int) {
	var pay func(left int, usable, paid []int)
	pay = func(left int, usable, paid []int) {
		if left == 0 {
			ways = append(ways, slices.Clone(paid))
		}
		for i, coin := range usable {
			if countsOrder {
				i = 0
			}
			if coin <= left && len(ways) <= mostPayments {
				pay(left-coin, usable[i:], append(paid, coin))
			}
		}
	}
	pay(amount, coins, nil)
	return ways
}

// showPayments draws a row for each way, in red if it only reorders another.
func showPayments(f *kit.Frame, title string, ways [][]int) {
	switch {
	case len(ways) == 0:
		f.List(title, ways)
		return
	case len(ways) > mostPayments:
		title, ways = fmt.Sprintf("%s: 처음 %d가지", title, mostPayments), ways[:mostPayments]
	default:
		title = fmt.Sprintf("%s: %d가지", title, len(ways))
	}
	view := f.Grid(title, ways)
	for r, way := range ways {
		for c := range way {
			if view.Paint(r, c, kit.Green); !slices.IsSorted(way) {
				view.Paint(r, c, kit.Red)
			}
		}
	}
}

package knapsack

import (
	"fmt"
	"math"
	"slices"

	"github.com/algonote/algonote/kit"
)

// A solution prints only a number. Each drawing shows the right answer, and then
// a usual mistake if the reader's solution is confirmed to make it.

func bagOf(rows [][2]int) (items bag) {
	for i, row := range rows {
		items = append(items, item{i, row[0], row[1]})
	}
	return items
}

func drawBags(f *kit.Frame, capacity int, rows [][2]int) {
	const mostCells, mostCompared = 60, 1000
	if len(rows) > mostItems {
		return
	}
	items := bagOf(rows)
	shelf(f, items)
	best := bestBag(capacity, items)
	if capacity > mostCells {
		f.List("가장 좋은 배낭", []bag{best})
		return
	}
	showBag(f, "가장 좋은 배낭", capacity, best)
	usual := []func(int, bag) bag{func(capacity int, items bag) bag {
		return overwrite(capacity, items, true, func(item, int, []bag) {})[capacity]
	}}
	for _, r := range rules {
		usual = append(usual, r.pack)
	}
	for _, pack := range usual {
		if f.Confirms(func(capacity int, rows [][2]int) any {
			if capacity > mostCompared {
				return nil
			}
			return pack(capacity, bagOf(rows)).value()
		}) {
			showBag(f, "내 답과 가치가 같은 배낭", capacity, pack(capacity, items))
			return
		}
	}
}

const mostPaid, mostPayments = 20, 16

func drawPayments(f *kit.Frame, amount int, coins []int) {
	if amount > mostPaid {
		return
	}
	coins = slices.Sorted(slices.Values(coins))
	ways := payments(amount, coins, false)
	showPayments(f, fmt.Sprintf("%d원을 내는 방법", amount), ways)
	if orders := payments(amount, coins, true); len(orders) <= mostPayments && f.Confirms(countOrders) {
		showPayments(f, "순서까지 구별하면 내 답과 같습니다", orders)
	}
}

// countOrders counts the ways to pay if their order mattered, while any integer type holds that.
func countOrders(amount int, coins []int) any {
	orders := make([]int, amount+1)
	orders[0] = 1
	for paid := range orders {
		for _, coin := range coins {
			if coin <= paid {
				orders[paid] += orders[paid-coin]
			}
		}
		if orders[paid] > math.MaxInt32 {
			return nil
		}
	}
	return orders[amount]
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

package knapsack

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
)

const mostItems, mostCapacity = 8, 30

type item struct {
	index         int
	weight, value int
}

func (it item) name() string { return string(rune('A' + it.index)) }

// colour differs between neighbours. Red is kept for what breaks a rule.
func (it item) colour() kit.Colour {
	return []kit.Colour{kit.Blue, kit.Orange, kit.Green, kit.Purple}[it.index%4]
}

// A bag is a list of items: those on offer, or those chosen.
type bag []item

func (b bag) totals() (weight, value int) {
	for _, it := range b {
		weight, value = weight+it.weight, value+it.value
	}
	return weight, value
}

func (b bag) value() int {
	_, value := b.totals()
	return value
}

func (b bag) String() string {
	if len(b) == 0 {
		return "빈 배낭"
	}
	var names []string
	for _, it := range b {
		names = append(names, it.name())
	}
	return strings.Join(names, " + ")
}

func itemsOf(weights, values []int) (items bag) {
	for i := range weights {
		items = append(items, item{i, weights[i], values[i]})
	}
	return items
}

// readItems adds the folded boxes of weights and values. They are edited one at a
// time, so an item counts once it has both.
func readItems(f *kit.Frame, weights, values []int) bag {
	f.More()
	weights, values = f.Ints("무게", weights...), f.Ints("가치", values...)
	if len(weights) > mostItems || slices.Min(weights) < 1 || slices.Max(weights) > mostCapacity {
		f.Refuse("무게: 1부터 %d까지의 수를 %d개까지 적으세요.", mostCapacity, mostItems)
	}
	if len(values) > mostItems || slices.Min(values) < 0 || slices.Max(values) > 1000 {
		f.Refuse("가치: 0부터 1,000까지의 수를 %d개까지 적으세요.", mostItems)
	}
	if len(weights) != len(values) {
		f.List("짝이 없는 수는 빼고 그렸습니다", []string{fmt.Sprintf("무게 %d개, 가치 %d개", len(weights), len(values))})
	}
	return itemsOf(weights[:min(len(weights), len(values))], values)
}

// bestBag tries each item in and out.
func bestBag(capacity int, items bag) bag {
	defer kit.Call("best")()
	if len(items) == 0 {
		return nil
	}
	rest, last := items[:len(items)-1], items[len(items)-1]
	best := bestBag(capacity, rest)
	if last.weight <= capacity {
		if with := append(bestBag(capacity-last.weight, rest), last); with.value() > best.value() {
			return with
		}
	}
	return best
}

// A rule is a greedy order of packing.
type rule struct {
	name  string
	order func(a, b item) int
}

var rules = [...]rule{
	{"무게당 가치가 큰 것부터", func(a, b item) int { return b.value*a.weight - a.value*b.weight }},
	{"가치가 큰 것부터", func(a, b item) int { return b.value - a.value }},
	{"가벼운 것부터", func(a, b item) int { return a.weight - b.weight }},
}

func (r rule) pack(capacity int, items bag) (packed bag) {
	for _, it := range slices.SortedStableFunc(slices.Values(items), r.order) {
		if it.weight <= capacity {
			packed, capacity = append(packed, it), capacity-it.weight
		}
	}
	return packed
}

// showBag draws a cell for each unit of weight. Those past the capacity are red, as
// is an item that comes again.
func showBag(f *kit.Frame, title string, capacity int, packed bag) {
	weight, value := packed.totals()
	view := newBagView(f, fmt.Sprintf("%s: 가치 %d, 무게 %d/%d", title, value, weight, capacity), max(capacity, weight))
	at := 0
	for i, it := range packed {
		for range it.weight {
			if at >= capacity || slices.Contains(packed[:i], it) {
				view.put(at, it, kit.Red)
			} else {
				view.put(at, it, it.colour())
			}
			at++
		}
	}
}

const bagWidth = 10

type bagView struct{ *kit.Grid }

func newBagView(f *kit.Frame, title string, cells int) bagView {
	return bagView{f.Grid(title, slices.Collect(slices.Chunk(make([]string, cells), bagWidth)))}
}

func (v bagView) put(at int, it item, colour kit.Colour) {
	v.Label(at/bagWidth, at%bagWidth, it.name())
	v.Paint(at/bagWidth, at%bagWidth, colour)
}

// shelf lays the items out in columns, over their weights and values.
func shelf(f *kit.Frame, items bag) {
	var names []string
	rows := make([][]int, 2)
	for _, it := range items {
		names, rows[0], rows[1] = append(names, it.name()), append(rows[0], it.weight), append(rows[1], it.value)
	}
	view := f.Grid("물건", rows)
	view.Rows([]string{"무게", "가치"})
	view.Columns(names)
}

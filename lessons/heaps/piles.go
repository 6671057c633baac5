package heaps

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const mostPiles = 7

// A pile is one of those given, or was merged from two parts.
type pile struct {
	size, leaves, cost int
	parts              []*pile
}

func pilesOf(sizes []int) (piles []*pile) {
	for _, size := range sizes {
		piles = append(piles, &pile{size: size, leaves: 1})
	}
	return piles
}

// merge puts the new pile at the place of the first of the two.
func merge(piles []*pile, i, j int) []*pile {
	i, j = min(i, j), max(i, j)
	a, b := piles[i], piles[j]
	piles[i] = &pile{a.size + b.size, a.leaves + b.leaves, a.cost + b.cost + a.size + b.size, []*pile{a, b}}
	return slices.Delete(piles, j, j+1)
}

func mergedSmallestFirst(sizes []int) []*pile {
	piles := pilesOf(sizes)
	for len(piles) > 1 {
		places := kit.Span(0, len(piles)-1)
		slices.SortStableFunc(places, func(i, j int) int { return piles[i].size - piles[j].size })
		piles = merge(piles, places[0], places[1])
	}
	return piles
}

// pileAt returns the index of the pile that is drawn over a column.
func pileAt(piles []*pile, column int) (index int) {
	for ; column >= piles[index].leaves; index++ {
		column -= piles[index].leaves
	}
	return index
}

// Piles lets the reader merge. Its state is the indexes of the piles picked so far, two for each merge.
var Piles = lesson.Figure{Name: "heap-piles", Title: "카드 묶음 합치기", Draw: func(f *kit.Frame) {
	sizes := lesson.BoundedInts(f, "묶음의 크기", mostPiles, 1, 99, 6, 3, 9, 4, 5)
	showsBest, picks := f.Switch("가장 좋은 방법 보기", false), f.State("고른 순서", "")
	if f.Button("처음부터") || f.Changed("묶음의 크기") {
		picks = ""
	}
	piles, held := pilesOf(sizes), -1
	pick := func(index int) {
		switch {
		case index < 0 || index >= len(piles) || index == held:
			f.Refuse("고른 순서의 기록을 읽을 수 없습니다. 「처음부터」를 누르세요.")
		case held < 0:
			held = index
		default:
			piles, held = merge(piles, held, index), -1
		}
	}
	for _, digit := range picks {
		pick(int(digit - '0'))
	}
	if cell, _, clicked := f.Clicked("묶음", 1, len(sizes)); clicked && len(piles) > 1 {
		if index := pileAt(piles, cell[1]); index == held {
			picks, held = picks[:len(picks)-1], -1
		} else {
			picks += strconv.Itoa(index)
			pick(index)
		}
	}
	f.Set("고른 순서", picks)

	cost := 0
	for _, p := range piles {
		cost += p.cost
	}
	scene, terms := forest(f, piles, held)
	scene.OnClick("묶음", "합칠 묶음 두 개를 차례로 누르세요.", 1, len(sizes))
	f.Scene(fmt.Sprintf("지금까지의 비용: %d", cost), scene)
	best := mergedSmallestFirst(sizes)
	if showsBest {
		drawMerges(f, sizes)
	}
	switch {
	case len(piles) == 1 && cost == best[0].cost:
		f.Caption("총비용은 %s = %d입니다. 이보다 싼 방법은 없습니다!", terms, cost)
	case len(piles) == 1:
		f.Caption("총비용은 %s = %d입니다. %d만큼 더 싼 방법이 있습니다.", terms, cost, cost-best[0].cost)
	case held >= 0:
		f.Caption("%d장짜리 묶음을 집었습니다. 합칠 묶음을 누르세요.", piles[held].size)
	default:
		f.Caption("묶음이 %d개 남았습니다. 맨 윗줄에서 두 개를 골라 합치세요.", len(piles))
	}
}}

func drawMerges(f *kit.Frame, sizes []int) {
	if len(sizes) <= mostPiles {
		best := mergedSmallestFirst(sizes)
		scene, _ := forest(f, best, -1)
		f.Scene(fmt.Sprintf("가장 좋은 방법의 비용: %d", best[0].cost), scene)
	}
}

// forest hangs each pile's parts under it, and returns the cost as a sum over the leaves.
func forest(f *kit.Frame, piles []*pile, held int) (scene *kit.Scene, terms string) {
	const pitch, drop, boxHeight = 50, 46, 28
	scene = &kit.Scene{Height: 2 * drop}
	var products []string
	var draw func(p *pile, depth int, colour kit.Colour) (x int)
	draw = func(p *pile, depth int, colour kit.Colour) (x int) {
		y := 2 + depth*drop
		if p.parts == nil {
			x, scene.Width = scene.Width+pitch/2, scene.Width+pitch
			scene.Height = max(scene.Height, y+boxHeight+22)
			scene.Add(kit.Shape{X: x - pitch/2, Y: y + boxHeight + 2, W: pitch, H: 18, Text: fmt.Sprint(depth, "회"), Size: 13})
			products = append(products, fmt.Sprint(p.size, "×", depth))
			f.Tabulate(p.size, depth)
		} else {
			left, right := draw(p.parts[0], depth+1, kit.Gray), draw(p.parts[1], depth+1, kit.Gray)
			x = (left + right) / 2
			scene.Add(kit.Shape{Path: fmt.Sprintf("M%d %dL%d %dL%d %[2]d", left, y+drop, x, y+boxHeight, right), Stroke: kit.Ink, Line: 1})
		}
		box := kit.Shape{X: x - 21, Y: y, W: 42, H: boxHeight, Round: 5, Fill: colour, Stroke: colour, Text: strconv.Itoa(p.size), Size: 15}
		if colour == kit.Gray {
			if box.Stroke = kit.Hairline; p.parts == nil {
				box.Fill, box.Stroke = kit.Green, kit.Green
			}
		}
		scene.Add(box)
		return x
	}
	f.Tabulate("처음 묶음의 크기", "합쳐진 횟수")
	for i, p := range piles {
		if i == held {
			draw(p, 0, kit.Orange)
		} else {
			draw(p, 0, kit.Blue)
		}
	}
	terms = strings.Join(products, " + ")
	scene.Label, scene.Pixels = fmt.Sprintf("남은 묶음 %d개, 비용 %s", len(piles), terms), scene.Width*4/3
	return scene, terms
}

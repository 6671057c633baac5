package tryandsimulate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

var upLeftRightDown = []cell{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}

// A reach is a distance, a row and a column, which compare in that order.
type reach = []int

// swim lists the cells that a shark can reach, in the order in which the queue gives them.
func swim(sea [][]int, from cell, size int, steps []cell) []reach {
	queue, seen := []reach{{0, from[0], from[1]}}, map[cell]bool{from: true}
	for head := 0; head < len(queue); head++ {
		for _, step := range steps {
			if to := (cell{queue[head][1] + step[0], queue[head][2] + step[1]}); isInside(sea, to) && !seen[to] && sea[to[0]][to[1]] <= size {
				seen[to], queue = true, append(queue, reach{queue[head][0] + 1, to[0], to[1]})
			}
		}
	}
	return queue
}

func edible(sea [][]int, reached []reach, size int) []reach {
	return slices.DeleteFunc(slices.Clone(reached), func(to reach) bool { return sea[to[1]][to[2]] == 0 || sea[to[1]][to[2]] >= size })
}

func seaLooks(largest int) []kit.Look {
	looks := []kit.Look{{Name: "빈칸"}}
	for size := 1; size <= largest; size++ {
		looks = append(looks, kit.Look{Name: fmt.Sprint("크기 ", size), Text: fmt.Sprint(size), Colour: kit.Blue})
	}
	return looks
}

// SharkPlayer searches afresh for each meal.
var SharkPlayer = lesson.Figure{Name: "try-shark-player", Title: "한 끼마다 BFS 한 번", Draw: func(f *kit.Frame) {
	sea, view := f.Canvas("바다", [][]int{{0, 3, 0, 1, 0}, {2, 3, 0, 0, 0}, {0, 3, 0, 0, 1}, {0, 3, 2, 4, 4}, {1, 3, 0, 0, 2}}, seaLooks(4)...)
	at, size, eaten, seconds := cell{2, 2}, 2, 0, 0
	fill(sea, 0, at)
	view.Piece("상어", &at[0], &at[1]).Paint(kit.Orange)
	distances := grid.New[string](len(sea), len(sea))
	searched := f.Grid("마지막 BFS의 거리: 초록은 먹이", distances)
	lesson.Code(f, "16236", "hunt")
	for {
		reached := swim(sea, at, size, upLeftRightDown)
		fish := edible(sea, reached, size)
		for i := range len(sea) * len(sea) {
			distances[i/len(sea)][i%len(sea)] = "×"
			searched.Paint(i/len(sea), i%len(sea), kit.Gray)
		}
		for _, to := range reached {
			distances[to[1]][to[2]] = fmt.Sprint(to[0])
			searched.Paint(to[1], to[2], "")
		}
		for _, to := range fish {
			searched.Paint(to[1], to[2], kit.Green)
		}
		if len(fish) == 0 {
			kit.Step("크기 %d: 닿을 수 있는 먹이가 없습니다. 답은 %d초입니다.", size, seconds).At("끝")
			return
		}
		kit.Step("크기 %d: BFS로 %d칸에 닿고, 먹이는 %d마리입니다.", size, len(reached), len(fish)).At("탐색")
		meal := slices.MinFunc(fish, slices.Compare)
		at, seconds, eaten = cell(meal[1:]), seconds+meal[0], eaten+1
		fill(sea, 0, at)
		searched.Mark(at[0], at[1])
		kit.Step("(거리, 행, 열)이 가장 작은 먹이까지 %d칸을 갑니다. 지금은 %d초입니다.", meal[0], seconds).At("가서 먹기")
		if eaten == size {
			size, eaten = size+1, 0
			kit.Step("%d마리를 먹었으므로 크기가 1 커집니다. 이제 %d입니다.", size-1, size).At("성장")
		}
	}
}}

// orderings lists the 24 orders of the four directions, and their names.
func orderings() (orders [][]cell, names []string) {
	for code := range 4 * 4 * 4 * 4 {
		picks := []int{code / 64, code / 16 % 4, code / 4 % 4, code % 4}
		if len(slices.Compact(slices.Sorted(slices.Values(picks)))) < 4 {
			continue
		}
		var order []cell
		var words []string
		for _, pick := range picks {
			order, words = append(order, upLeftRightDown[pick]), append(words, []string{"위", "왼쪽", "오른쪽", "아래"}[pick])
		}
		orders, names = append(orders, order), append(names, strings.Join(words, ", "))
	}
	return orders, names
}

// SharkTies shows that no order of the directions makes the queue break ties as the rule does.
var SharkTies = lesson.Figure{Name: "try-shark-ties", Title: "BFS의 순서는 문제의 순서가 아닙니다", Draw: func(f *kit.Frame) {
	const side, within2 = 5, 13
	orders, names := orderings()
	centre := cell{2, 2}
	nearby := func(order []cell) []reach { return swim(grid.New[int](side, side), centre, 2, order)[:within2] }
	queue := nearby(orders[f.Choice("방향의 순서", names...)])
	ruled := slices.SortedFunc(slices.Values(queue), slices.Compare)

	differing := 0
	for i, order := range [][]reach{queue, ruled} {
		ranks := grid.Of(side, side, func(int, int) int { return kit.Gap })
		view := f.Grid([]string{"큐에서 나오는 순서", "문제가 정한 순서"}[i], ranks)
		for rank, to := range order {
			if ranks[to[1]][to[2]] = rank; !slices.Equal(queue[rank], ruled[rank]) {
				view.Paint(to[1], to[2], kit.Red)
				differing += i
			}
		}
		view.Piece("상어", &centre[0], &centre[1])
	}
	agreeing := slices.DeleteFunc(slices.Clone(orders), func(order []cell) bool { return !slices.EqualFunc(nearby(order), ruled, slices.Equal) })
	f.Caption("거리 2 이내에서 빨간 %d칸의 순서가 다릅니다. 방향의 순서 %d가지 중 문제와 일치하는 것은 %d가지입니다.", differing, len(orders), len(agreeing))
}}

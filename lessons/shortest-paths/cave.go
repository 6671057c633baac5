package shortestpaths

import (
	"fmt"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// moves has right and down first.
var moves = [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

// cross paints the cheapest way through a cave with these moves, and returns its cost and its cells.
func cross(view *kit.Grid, cave [][]int, moves [][2]int, colour kit.Colour) (cost, cells int) {
	n := len(cave)
	var edges [][3]int
	for cell := range n * n {
		for _, move := range moves {
			if r, c := cell/n+move[0], cell%n+move[1]; min(r, c) >= 0 && max(r, c) < n {
				edges = append(edges, [3]int{cell + 1, r*n + c + 1, cave[r][c]})
			}
		}
	}
	dist, from := byHeap(n*n, 1, edges)
	for node := n * n; node > 0; node, cells = from[node], cells+1 {
		r, c := (node-1)/n, (node-1)%n
		view.Paint(r, c, colour)
		view.Mark(r, c)
	}
	return cave[0][0] + dist[n*n], cells
}

// Cave lets the reader paint swamps, until turning back pays or does not.
var Cave = lesson.Figure{Name: "shortest-cave", Title: "돌아가는 길이 더 쌀 때", Draw: func(f *kit.Frame) {
	swamp := f.Int("늪의 비용", 9, 1, 9)
	looks := []kit.Look{{Name: "길", Text: "1"}, {Name: "늪", Text: fmt.Sprint(swamp), Colour: kit.Dark}}
	cells, free := f.Canvas("네 방향 지도", [][]int{
		{0, 0, 0, 0, 0, 0}, {1, 1, 1, 0, 1, 1}, {0, 0, 0, 0, 0, 0}, {1, 0, 1, 1, 1, 1}, {0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, 0},
	}, looks...)
	cave := make([][]int, len(cells))
	for r, row := range cells {
		for _, cell := range row {
			cave[r] = append(cave[r], 1+cell*(swamp-1))
		}
	}
	best, bestCells := cross(free, cave, moves, kit.Green)
	direct, directCells := cross(f.Grid("오른쪽과 아래로만 가는 지도", cells, looks...), cave, moves[:2], kit.Orange)
	f.Caption("네 방향으로 가면 %d칸을 지나며 비용이 %d, 오른쪽과 아래로만 가면 %d칸을 지나며 비용이 %d입니다.", bestCells, best, directCells, direct)
}}

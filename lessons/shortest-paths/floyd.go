package shortestpaths

import (
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Floyd stops only at the cells that a new middle node lowers.
var Floyd = lesson.Figure{Name: "shortest-floyd", Title: "경유지를 하나씩 허용하기", Draw: func(f *kit.Frame) {
	f.More()
	n, edges := lesson.Edges(f, edgesLabel, "1 2 7, 1 3 2, 3 2 3, 2 4 1, 4 1 4", 6)
	view := f.Graph("파란 정점만 거쳐 갈 수 있습니다", kit.Span(1, n), edges)
	view.Directed()
	table := f.Table("dist[출발][도착]", n, n)
	table.Rows(kit.Span(1, n))
	table.Columns(kit.Span(1, n))
	lesson.Code(f, "11404", "floyd")
	// The table is read only for a cell that changes, as it marks every read.
	dist := make([][]int, n)
	for i := range dist {
		dist[i] = onlyTheSource(n-1, i)
	}
	for _, e := range edges {
		dist[e[0]-1][e[1]-1] = e[2]
	}
	for cell := range n * n {
		table.Set(cell/n, cell%n, dist[cell/n][cell%n])
	}
	kit.Step("아무 데도 거치지 않을 때의 표입니다. 간선이 없으면 ∞입니다.")
	lowered := 0
	for k := range n {
		view.Paint(k+1, kit.Blue)
		view.Mark(k + 1)
		for cell := range n * n {
			table.Paint(cell/n, cell%n, map[bool]kit.Colour{true: kit.Blue}[cell/n == k || cell%n == k])
		}
		kit.Step("%d번을 경유지로 허용합니다. %[1]d열의 값과 %[1]d행의 값을 더해 더 짧아지는 칸을 찾습니다.", k+1).At("경유지 하나 더")
		for cell := range n * n {
			i, j := cell/n, cell%n
			if dist[i][k]+dist[k][j] >= dist[i][j] {
				continue
			}
			dist[i][j] = table.Get(i, k) + table.Get(k, j)
			table.Set(i, j, dist[i][j])
			view.Mark(i + 1)
			view.Mark(j + 1)
			if lowered++; lowered == 3 {
				kit.Step("%d번에서 %d번을 거쳐 %d번으로 가는 거리는 얼마일까요?", i+1, k+1, j+1).At("완화").Ask(dist[i][j])
			} else {
				kit.Step("%d번에서 %d번까지 %d, 거기서 %d번까지 %d입니다. 합이 더 짧으므로 고쳐 적습니다.", i+1, k+1, dist[i][k], j+1, dist[k][j]).At("완화")
			}
		}
	}
	for cell := range n * n {
		table.Paint(cell/n, cell%n, "")
	}
	f.Caption("모든 정점을 허용했으므로 이 표가 최단 거리입니다. 칸을 고친 것은 %d번입니다.", lowered)
}}

package trees

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const mostDrawn = 16

func drawParents(f *kit.Frame, n int, edges [][2]int, want, got string) {
	if n > mostDrawn {
		return
	}
	view := f.Graph("1번을 루트로 삼은 트리: 부모를 틀린 노드는 빨강", kit.Span(1, n), edges)
	view.Root(1)
	right, _ := lesson.Numbers(want, n-1)
	mine, _ := lesson.Numbers(got, n-1)
	for i := range min(len(right), len(mine)) {
		if right[i] != mine[i] {
			view.Paint(i+2, kit.Red)
		}
	}
}

func drawOrders(f *kit.Frame, rows [][3]string) {
	root := "A"
	kit.BinaryTree(f, "입력의 트리", &root, func(node string) (any, string, string) {
		row := rows[slices.IndexFunc(rows, func(row [3]string) bool { return row[0] == node })]
		return node, strings.Trim(row[1], "."), strings.Trim(row[2], ".")
	})
}

func drawDiameter(f *kit.Frame, n int, edges [][3]int) {
	if n <= mostDrawn {
		view := f.Graph("가장 긴 경로", kit.Span(1, n), edges)
		view.Root(1)
		paintPath(view, treeOf(lesson.Slices(edges)).joinBranches(func(join) {}).path, kit.Green)
	}
}

func drawLeaves(f *kit.Frame, parents []int, removed int) {
	if len(parents) > mostDrawn {
		return
	}
	var edges [][2]int
	hasChild := make([]bool, len(parents))
	for v, parent := range parents {
		if parent >= 0 {
			edges, hasChild[parent] = append(edges, [2]int{parent, v}), hasChild[parent] || v != removed
		}
	}
	view := f.Graph("지운 노드는 회색, 남은 리프는 초록", kit.Span(0, len(parents)-1), edges)
	view.Root(slices.Index(parents, -1))
	for v := range parents {
		above := v
		for above >= 0 && above != removed {
			above = parents[above]
		}
		if above == removed {
			if view.Paint(v, kit.Gray); parents[v] >= 0 {
				view.PaintEdge(parents[v], v, kit.Gray)
			}
		} else if !hasChild[v] {
			view.Paint(v, kit.Green)
		}
	}
}

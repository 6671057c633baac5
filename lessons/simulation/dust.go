package simulation

import (
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Spreading spreads one row of dust into a copy, and in place.
var Spreading = lesson.Figure{Name: "simulation-spreading", Title: "동시에 퍼뜨리기", Draw: func(f *kit.Frame) {
	old := f.Ints("먼지", 0, 0, 100, 0, 0)
	if len(old) < 2 || len(old) > 8 || slices.Min(old) < 0 || slices.Max(old) > 1000 {
		f.Refuse("먼지는 0부터 1000까지의 수를 2개부터 8개까지 적으세요.")
	}
	order := kit.Span(0, len(old)-1)
	if f.Choice("순서", "왼쪽부터", "오른쪽부터") == 1 {
		slices.Reverse(order)
	}
	after, single := slices.Clone(old), slices.Clone(old)
	two, one := f.Grid("판 두 개", [][]int{old, after}), f.Grid("판 하나", [][]int{single})
	two.Rows([]string{"읽기", "쓰기"})
	one.Rows([]string{"둘 다"})
	kit.Step("각 칸이 먼지의 5분의 1씩을 양옆에 줍니다. 한 칸씩 차례로 처리해 봅시다.")
	for _, c := range order {
		read := single[c]
		for _, near := range []int{c - 1, c + 1} {
			if 0 <= near && near < len(old) {
				after[near], after[c] = after[near]+old[c]/5, after[c]-old[c]/5
				single[near], single[c] = single[near]+read/5, single[c]-read/5
			}
		}
		two.Mark(0, c)
		one.Mark(0, c)
		for at := range single {
			if one.Paint(0, at, ""); single[at] != after[at] {
				one.Paint(0, at, kit.Red)
			}
		}
		if read == old[c] {
			kit.Step("%d번째 칸: 두 방법 모두 %d만큼 읽고 %d씩 줍니다.", c+1, read, read/5)
		} else {
			kit.Step("%d번째 칸: 원래는 %d인데, 판이 하나이면 방금 받은 것까지 %d만큼 읽습니다.", c+1, old[c], read)
		}
	}
	if slices.Equal(after, single) {
		f.Caption("이 입력에서는 두 방법의 결과가 같습니다.")
	} else {
		f.Caption("옳은 결과는 %v입니다. 판 하나로는 빨간 칸이 틀립니다.", after)
	}
}}

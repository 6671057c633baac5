package subsequences

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Puzzle lets the reader pick an increasing subsequence.
var Puzzle = lesson.Figure{Name: "lis-puzzle", Title: "점점 커지게 고르기", Draw: func(f *kit.Frame) {
	a := askSequence(f)
	cells, view := f.Canvas("고른 수", [][]int{make([]int, len(a))}, kit.Look{Name: "안 고름"}, kit.Look{Name: "고름", Colour: kit.Orange})
	view.Rows([]string{""})
	var picked []int
	in, out := make([]any, len(a)), make([]any, len(a))
	for i, value := range a {
		if view.Label(0, i, value); cells[0][i] == 1 {
			picked, in[i] = append(picked, i), value
		} else {
			out[i] = value
		}
	}
	f.Bars("수의 크기", "인덱스", kit.Span(0, len(a)-1)).Stacked().Add("안 고른 수", out).Add("고른 수", in)

	for k := 1; k < len(picked); k++ {
		if before, after := picked[k-1], picked[k]; a[before] >= a[after] {
			view.Paint(0, before, kit.Red)
			view.Paint(0, after, kit.Red)
			f.Caption("%d → %d에서 커지지 않습니다. 둘 중 하나를 다시 눌러 빼세요.", a[before], a[after])
			return
		}
	}
	switch longest, _ := algo.LongestIncreasing(a); len(picked) { // askSequence keeps within its limit
	case 0:
		f.Caption("칸을 눌러 수를 고르세요. 고른 수는 왼쪽에서 오른쪽으로 갈수록 커져야 합니다.")
	case longest:
		for _, i := range picked {
			view.Paint(0, i, kit.Green)
		}
		f.Caption("%s: 길이 %d입니다. 성공입니다! 이보다 길게 고를 수는 없습니다.", valuesAt(a, picked), longest)
	default:
		f.Caption("%s: 길이 %d입니다. 더 길게 고르는 방법이 있습니다.", valuesAt(a, picked), len(picked))
	}
}}

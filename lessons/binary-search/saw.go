package binarysearch

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const tallestTree = 20

// askTrees folds the list of trees, and any control after it.
func askTrees(f *kit.Frame) (need int, trees []int) {
	const mostTrees = 12
	need = f.Int("필요한 길이 M", 13, 1, 60)
	f.More()
	trees = f.Ints("나무의 높이", 7, 14, 4, 11, 16, 9)
	if len(trees) > mostTrees || slices.Min(trees) < 0 || slices.Max(trees) > tallestTree {
		f.Refuse("나무의 높이: 0부터 %d까지의 수를 %d개까지 적으세요.", tallestTree, mostTrees)
	}
	if total := wood(trees, 0); total < need {
		f.Refuse("높이의 합(%d)이 필요한 길이(%d)보다 작습니다. M을 먼저 줄이거나 나무를 더 적으세요.", total, need)
	}
	return need, trees
}

func wood(trees []int, cut int) (total int) {
	for _, height := range trees {
		total += max(height-cut, 0)
	}
	return total
}

// orGap keeps an empty part of a bar from showing a 0.
func orGap(length int) any {
	if length <= 0 {
		return nil
	}
	return length
}

func drawCut(f *kit.Frame, title string, trees []int, cut int) {
	var left, taken []any
	for _, height := range trees {
		left, taken = append(left, orGap(min(height, cut))), append(taken, orGap(height-cut))
	}
	f.Bars(title, "나무", kit.Span(1, len(trees))).Stacked().Unit("높이").Add("남는 부분", left).Add("잘린 부분", taken)
}

// Saw lets the reader set the saw's height.
var Saw = lesson.Figure{Name: "saw-puzzle", Title: "톱의 높이 맞추기", Draw: func(f *kit.Frame) {
	cut := f.Int("톱의 높이 H", 2, 0, tallestTree)
	need, trees := askTrees(f)
	got := wood(trees, cut)
	drawCut(f, fmt.Sprintf("H = %d에서 잘린 길이의 합: %d (필요한 길이: %d)", cut, got, need), trees, cut)
	switch higher := wood(trees, cut+1); {
	case got < need:
		f.Caption("%d만큼 얻어서 %d만큼 모자랍니다. 톱을 내려야 합니다.", got, need-got)
	case higher >= need:
		f.Caption("%d만큼 얻어서 충분합니다. 하지만 톱을 더 올려도 됩니다.", got)
	default:
		f.Caption("성공입니다! H = %d에서는 %d만큼 얻고, 1만 더 올리면 %d만큼이라 모자랍니다.", cut, got, higher)
	}
}}

// Yield charts the wood at every height.
var Yield = lesson.Figure{Name: "saw-yield", Title: "모든 높이에서 잘라 보기", Draw: func(f *kit.Frame) {
	need, trees := askTrees(f)
	cuts := kit.Span(0, slices.Max(trees))
	enough, short, last := make([]any, len(cuts)), make([]any, len(cuts)), 0
	for _, cut := range cuts {
		if got := wood(trees, cut); got >= need {
			enough[cut], last = got, cut
		} else {
			short[cut] = got
		}
	}
	f.Bars("", "톱의 높이 H", cuts).Stacked().Unit("잘린 길이").Add("충분", enough).Add("부족", short)
	f.Caption("M = %d일 때 높이 %d까지는 모두 충분하고, %d부터는 모두 부족합니다.", need, last, last+1)
}}

// SawPlayer searches the heights for the answer.
var SawPlayer = lesson.Figure{Name: "saw-player", Title: "답을 이분 탐색하기", Draw: func(f *kit.Frame) {
	need, trees := askTrees(f)
	tallest := slices.Max(trees)
	known := make([]string, tallest+1)
	view := window{f.Array("높이마다 잘린 길이 (파랑은 충분, 보라는 부족)", known), len(known)}
	lesson.Code(f, "2805", "wood", "highestCut")
	view.narrow(0, tallest)
	kit.Step("M = %d입니다. 높이 0에서는 충분하고 %d에서는 부족하다는 것은 잘라 보지 않아도 압니다.", need, tallest).At("lo는 충분, hi는 부족")

	looks := 0
	best := bisect(0, tallest, func(lo, mid, hi int) bool {
		if looks++; looks == 3 {
			kit.Step("lo = %d, hi = %d입니다. 이번에는 어느 높이에서 잘라 볼까요?", lo, hi).At("가운데 보기").Ask(mid)
		}
		got := wood(trees, mid)
		known[mid] = fmt.Sprint(got)
		view.Mark(mid)
		kit.Step("가운데 높이 %d에서 잘라 봅니다. 나무 %d그루에서 모두 %d만큼 나옵니다.", mid, len(trees), got).At("가운데 보기")
		if view.Mark(mid); got >= need {
			view.narrow(mid, hi)
			kit.Step("%d ≥ %d이므로 충분합니다. 더 낮은 높이도 모두 충분하니 lo를 mid로 옮깁니다.", got, need).At("mid까지는 충분")
		} else {
			view.narrow(lo, mid)
			kit.Step("%d < %d이므로 부족합니다. 더 높은 높이도 모두 부족하니 hi를 mid로 옮깁니다.", got, need).At("mid부터는 부족")
		}
		return got >= need
	})
	view.Mark(best)
	kit.Step("lo와 hi가 이웃이 되었습니다. 충분한 마지막 높이는 lo입니다.").At("충분한 마지막 높이")
	view.Mark(best)
	view.Paint(best, kit.Green)
	f.Caption("답은 %d입니다. 높이 %d가지 가운데 %d가지만 잘라 보았습니다.", best, len(known), looks)
}}

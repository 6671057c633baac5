package binarysearch

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/kit"
)

const longestDrawn = 40

// drawWrongMembers shows where the first query that was answered wrongly belongs.
func drawWrongMembers(f *kit.Frame, a, queries []int, want, got string) {
	if len(a) > longestDrawn {
		return
	}
	right, mine := strings.Fields(want), strings.Fields(got)
	first := 0
	for first < min(len(right)-1, len(mine)) && right[first] == mine[first] {
		first++
	}
	x, sorted := queries[first], slices.Sorted(slices.Values(a))
	at, found := slices.BinarySearch(sorted, x)
	fact := "없습니다"
	if found {
		fact = "있습니다"
	}
	view := window{f.Array(fmt.Sprintf("정렬한 배열과 바른 탐색이 멈추는 곳 (x = %d: %s)", x, fact), sorted), len(a)}
	if view.narrow(at-1, at); found {
		view.Paint(at, kit.Green)
	}
}

// drawBoth draws the right answer, and the reader's if it is another from low up.
func drawBoth(want, got string, low int, draw func(whose string, answer int)) {
	right, _ := strconv.Atoi(strings.TrimSpace(want)) // the judge wrote it
	draw("정답", right)
	if mine, err := strconv.Atoi(strings.TrimSpace(got)); err == nil && mine != right && mine >= low {
		draw("내 답", mine)
	}
}

func drawWrongCut(f *kit.Frame, need int, trees []int, want, got string) {
	if len(trees) > longestDrawn {
		return
	}
	drawBoth(want, got, 0, func(whose string, cut int) {
		title := fmt.Sprintf("%s H = %s: 잘린 길이 %s (필요한 길이 %s)", whose, kit.Commas(cut), kit.Commas(wood(trees, cut)), kit.Commas(need))
		drawCut(f, title, trees, cut)
	})
}

func drawWrongPieces(f *kit.Frame, need int, cables []int, want, got string) {
	if len(cables) > longestDrawn {
		return
	}
	drawBoth(want, got, 1, func(whose string, piece int) {
		var labels []string
		var used, wasted []any
		pieces := 0
		for _, length := range cables {
			pieces += length / piece
			labels = append(labels, kit.Commas(length/piece)+"개")
			used, wasted = append(used, orGap(length-length%piece)), append(wasted, orGap(length%piece))
		}
		title := fmt.Sprintf("%s %s: 조각 %s개 (필요한 조각 %s개)", whose, kit.Commas(piece), kit.Commas(pieces), kit.Commas(need))
		f.Bars(title, "랜선마다 나오는 조각", labels).Stacked().Unit("길이").Add("쓰는 부분", used).Add("자투리", wasted)
	})
}

func drawWrongGap(f *kit.Frame, need int, houses []int, want, got string) {
	if len(houses) > longestDrawn {
		return
	}
	sorted := slices.Sorted(slices.Values(houses))
	drawBoth(want, got, 1, func(whose string, gap int) {
		placed := []int{0}
		for i, house := range sorted {
			if house-sorted[placed[len(placed)-1]] >= gap {
				placed = append(placed, i)
			}
		}
		view := f.Array(fmt.Sprintf("%s %s: 이 간격 이상으로 공유기 %d개 (필요한 공유기 %d개)", whose, kit.Commas(gap), len(placed), need), sorted)
		for _, i := range placed {
			view.Paint(i, kit.Green)
		}
	})
}

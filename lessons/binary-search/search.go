package binarysearch

import (
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// bisect is the lesson's loop. Given that lo is left of a boundary and hi right
// of it, it returns the last place on the left.
func bisect(lo, hi int, isLeft func(lo, mid, hi int) bool) int {
	for lo+1 < hi {
		if mid := (lo + hi) / 2; isLeft(lo, mid, hi) {
			lo = mid
		} else {
			hi = mid
		}
	}
	return lo
}

// A window shows what a search knows of the places 0 to size-1.
type window struct {
	*kit.Array
	size int
}

func (w window) narrow(lo, hi int) {
	for i := range w.size {
		if i <= lo {
			w.Paint(i, kit.Blue)
		} else if i >= hi {
			w.Paint(i, kit.Purple)
		}
	}
	w.Point("lo", lo)
	w.Point("hi", hi)
}

// Player looks for a number in a sorted array.
var Player = lesson.Figure{Name: "binary-search-player", Title: "x 이상인 첫 자리 찾기", Draw: func(f *kit.Frame) {
	const longest, largest = 32, 1<<53 - 2 // a browser's slider holds no larger number
	a := slices.Sorted(slices.Values(f.Ints("배열", 11, 17, 23, 30, 36, 42, 42, 65, 78, 91)))
	if len(a) > longest || a[0] < -largest || a[len(a)-1] > largest {
		f.Refuse("배열: 절댓값이 %s 이하인 수를 %d개까지 그릴 수 있습니다.", kit.Commas(largest), longest)
	}
	// x reaches past both ends of the array.
	x := f.Int("찾는 수 x", 42, min(0, a[0]-1), max(99, a[len(a)-1]+1))
	view := window{f.Array("정렬한 배열 a (파랑은 x 미만, 보라는 x 이상)", a), len(a)}
	lesson.Code(f, "1920", "lowerBound")
	view.narrow(-1, len(a))
	kit.Step("아직 아는 칸이 없습니다. lo = −1, hi = %d에서 시작합니다.", len(a)).At("양 끝은 배열 밖")

	looks := 0
	at := 1 + bisect(-1, len(a), func(lo, mid, hi int) bool {
		looks++
		view.Mark(mid)
		if looks == 3 {
			kit.Step("mid = %d, a[mid] = %d입니다. lo와 hi 가운데 어느 것을 mid로 옮길까요?", mid, a[mid]).At("가운데 보기").Ask(moved(a[mid] < x))
		} else {
			kit.Step("모르는 칸은 %d개입니다. 그 가운데인 mid = %d의 값은 %d입니다.", hi-lo-1, mid, a[mid]).At("가운데 보기")
		}
		if view.Mark(mid); a[mid] < x {
			view.narrow(mid, hi)
			kit.Step("%d < %d이므로 그 왼쪽도 모두 x 미만입니다. lo를 mid로 옮깁니다.", a[mid], x).At("mid까지는 x 미만")
		} else {
			view.narrow(lo, mid)
			kit.Step("%d ≥ %d이므로 그 오른쪽도 모두 x 이상입니다. hi를 mid로 옮깁니다.", a[mid], x).At("mid부터는 x 이상")
		}
		return a[mid] < x
	})
	view.Mark(at)
	kit.Step("lo와 hi가 이웃이 되었습니다. %d번 비교해서 경계 hi = %d에 닿았습니다.", looks, at).At("x 이상인 첫 자리")
	switch view.Mark(at); {
	case at == len(a):
		f.Caption("hi가 배열 밖입니다. 모든 수가 %d보다 작으므로 x는 없습니다.", x)
	case a[at] == x:
		view.Paint(at, kit.Green)
		f.Caption("a[%d] = %d이므로 x는 배열에 있습니다.", at, x)
	default:
		f.Caption("a[%d] = %d입니다. x 이상인 첫 수가 x가 아니므로 x는 없습니다.", at, a[at])
	}
}}

func moved(isLeft bool) string {
	if isLeft {
		return "lo"
	}
	return "hi"
}

// Work counts the candidates that a scan and a binary search look at.
var Work = lesson.Figure{Name: "binary-search-work", Title: "하나씩 보기와 반씩 버리기", Draw: func(f *kit.Frame) {
	var sizes []int
	for doublings := range f.Int("두 배로 늘리는 횟수", 6, 2, 20) + 1 {
		sizes = append(sizes, 1<<doublings)
	}
	// The boundary is past the last candidate, which is the worst case of both.
	isLeft := func(candidate, n int) bool {
		kit.Count(1)
		return candidate < n
	}
	f.Growth("최악의 경우에 살펴본 후보의 수", "후보의 수", sizes).Log(f.Switch("로그 눈금", false)).
		Add("순차 탐색", func(n int) {
			for i := 0; i < n && isLeft(i, n); {
				i++
			}
		}).
		Add("이분 탐색", func(n int) { bisect(-1, n, func(_, mid, _ int) bool { return isLeft(mid, n) }) })
}}

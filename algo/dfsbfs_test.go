package algo

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/algonote/algonote/internal/grid"
)

// orderByRule needs no stack or queue: the next node is the smallest new neighbour
// of the latest visited node that has one, or of the earliest.
func orderByRule(n, start int, edges [][]int, latest bool) []int {
	order := []int{start}
	for {
		from, next := slices.Clone(order), n+1
		if latest {
			slices.Reverse(from)
		}
		for i := 0; i < len(from) && next > n; i++ {
			for _, edge := range edges {
				if other := edge[0] + edge[1] - from[i]; slices.Contains(edge, from[i]) && !slices.Contains(order, other) {
					next = min(next, other)
				}
			}
		}
		if next > n {
			return order
		}
		order = append(order, next)
	}
}

func TestVisitOrdersAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1260))
	for range 500 {
		n := 1 + random.IntN(9)
		start, edges := 1+random.IntN(n), grid.Of(random.IntN(14), 2, func(_, _ int) int { return 1 + random.IntN(n) })
		deep, wide, err := VisitOrders(n, start, edges)
		if err != nil || !slices.Equal(deep, orderByRule(n, start, edges, true)) || !slices.Equal(wide, orderByRule(n, start, edges, false)) {
			t.Fatalf("VisitOrders(%d, %d, %v) = %v, %v, %v", n, start, edges, deep, wide, err)
		}
	}
}

func TestMazePathAgreesWithBruteForceOnEverySmallMaze(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {1, 4}, {4, 1}, {3, 5}, {5, 3}} {
		for walls := range 1 << (size[0] * size[1]) {
			maze := grid.Of(size[0], size[1], func(r, c int) int { return walls >> (r*size[1] + c) & 1 })
			want, _ := MazePathBrute(maze)
			if got, err := MazePath(maze); got != want || err != nil {
				t.Fatalf("MazePath(%v) = %d, %v; want %d", maze, got, err, want)
			}
		}
	}
}

func ripenDayByDay(box [][]int) int {
	for days := 0; ; days++ {
		isRipe := func(r, c int) bool { return r >= 0 && r < len(box) && c >= 0 && c < len(box[0]) && box[r][c] == 1 }
		next := grid.Of(len(box), len(box[0]), func(r, c int) int {
			if box[r][c] == 0 && (isRipe(r-1, c) || isRipe(r+1, c) || isRipe(r, c-1) || isRipe(r, c+1)) {
				return 1
			}
			return box[r][c]
		})
		if !slices.Contains(slices.Concat(box...), 0) {
			return days
		}
		if slices.EqualFunc(box, next, slices.Equal) {
			return -1
		}
		box = next
	}
}

func TestRipeningDaysAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 7576))
	for range 1000 {
		box := grid.Of(1+random.IntN(6), 1+random.IntN(6), func(_, _ int) int { return []int{-1, 0, 0, 0, 0, 0, 1}[random.IntN(7)] })
		if got, err := RipeningDays(box); got != ripenDayByDay(box) || err != nil {
			t.Fatalf("RipeningDays(%v) = %d, %v; want %d", box, got, err, ripenDayByDay(box))
		}
	}
}

func TestHideAndSeekAgreesWithBruteForce(t *testing.T) {
	const farthest = 130
	for n := range farthest {
		steps, queue := map[int]int{n: 0}, []int{n}
		for ; len(queue) > 0; queue = queue[1:] {
			x := queue[0]
			for _, next := range []int{x - 1, x + 1, 2 * x} {
				if _, seen := steps[next]; !seen && -farthest < next && next < 4*farthest {
					steps[next], queue = steps[x]+1, append(queue, next)
				}
			}
		}
		for k := range farthest {
			if got, err := HideAndSeek(n, k); got != steps[k] || err != nil {
				t.Fatalf("HideAndSeek(%d, %d) = %d, %v; want %d", n, k, got, err, steps[k])
			}
		}
	}
}

func TestSearchesRefuseBadArguments(t *testing.T) {
	last := func(results ...any) any { return results[len(results)-1] }
	for i, err := range []any{
		last(VisitOrders(0, 1, nil)), last(VisitOrders(2, 3, nil)), last(VisitOrders(2, 1, [][]int{{1}})), last(VisitOrders(2, 1, [][]int{{1, 3}})),
		last(MazePath[int](nil)), last(MazePath([][]int{{}})), last(MazePath([][]int{{1, 1}, {1}})), last(MazePath([][]int{{-1}})),
		last(MazePathBrute(newGrid(6, 6))), last(RipeningDays([][]int{{2}})), last(HideAndSeek(-1, 0)), last(HideAndSeek(0, 1_000_001)),
	} {
		if err == nil {
			t.Errorf("call %d gave no error", i)
		}
	}
}

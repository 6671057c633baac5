package algo

import (
	"math"
	"math/rand/v2"
	"testing"
)

func seededRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func TestFastFormsRefuseBadArguments(t *testing.T) {
	last := func(results ...any) any { return results[len(results)-1] }
	for i, err := range []any{
		last(Hanoi(0)),
		last(Hanoi(31)),
		last(HanoiCount(0)),
		last(HanoiCount(101)),
		last(HanoiMove(-1, 1)),
		last(HanoiMove(61, 1)),
		last(HanoiMove(3, 0)),
		last(HanoiMove(3, 8)),
		last(Paper[int](nil)),
		last(Paper([][]int{{0, 1}, {0}})),
		last(Paper([][]int{{256}})),
		last(Paper([][]int8{{-1}})),
		last(Paper(newGrid(6, 6))),
		last(Paper(make([][]int8, 8192))),
		last(Quadtree([][]int{{2}})),
		last(PaperNine(newGrid(4, 4))),
		last(PaperNine([][]int{{-2}})),
		last(Tromino(0, 1, 1)),
		last(Tromino(12, 1, 1)),
		last(Tromino(2, 1, 5)),
		last(SumsOrdered(0)),
		last(SumsOrdered(1e18 + 1)),
		last(SumsNoRepeat(-1)),
		last(SumsNoRepeat(math.MaxInt)),
		last(SumsParity(0)),
		last(SumsParity(1e18 + 1)),
		last(SumsUnordered(0)),
		last(SumsUnordered(1e18 + 1)),
		last(SumsPalindromic(0)),
		last(SumsPalindromic(1e18 + 1)),
		last(SumsKth(61, 1)),
		last(SumsKth(4, 0)),
		last(SumsOfTerms(1001, 1)),
		last(SumsOfTerms(4, 5)),
		last(SumsUpToTerms(4, 0)),
		last(Game2048(nil, 5)),
		last(Game2048([][]int{{3}}, 5)),
		last(Game2048([][]int{{1 << 31}}, 5)),
		last(Game2048(newGrid(33, 33), 5)),
		last(Game2048([][]int{{2}}, -1)),
		last(Game2048([][]int{{2}}, 21)),
	} {
		if err == nil {
			t.Errorf("call %d gave no error", i)
		}
	}
}

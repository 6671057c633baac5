package algo

import (
	"math/rand/v2"
	"reflect"
	"testing"
)

func verifyPaperTaught(t *testing.T, sheet [][]int) {
	t.Helper()
	want, err := PaperBrute(sheet)
	if err != nil {
		t.Fatal(err)
	}
	for method := Corners; method <= MergeUp; method++ {
		got, work, err := PaperTaught(sheet, method, nil)
		if err != nil || got != want {
			t.Fatalf("method %d on %v: %v, %v; want %v", method, sheet, got, err, want)
		}
		// Each cut adds four calls and three pieces.
		if cuts := (want.White + want.Gray - 1) / 3; method != MergeUp && work.Calls != 1+4*cuts {
			t.Fatalf("method %d on %v: %d calls, want %d", method, sheet, work.Calls, 1+4*cuts)
		}
		if method == MergeUp && work.Cells != len(sheet)*len(sheet) {
			t.Fatalf("merging read %d cells of %v", work.Cells, sheet)
		}
	}
}

func TestPaperTaughtOnEverySmallSheet(t *testing.T) {
	for _, side := range []int{1, 2, 4} {
		for pattern := range 1 << (side * side) {
			sheet := newGrid(side, side)
			for i := range side * side {
				sheet[i/side][i%side] = pattern >> i & 1
			}
			verifyPaperTaught(t, sheet)
		}
	}
}

func TestPaperTaughtOnSparseSheets(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		sheet := newGrid(32, 32)
		for range rng.IntN(40) {
			sheet[rng.IntN(32)][rng.IntN(32)] = 1
		}
		verifyPaperTaught(t, sheet)
	}
}

func TestPaperTaughtVisitingOrders(t *testing.T) {
	for method, want := range map[PaperMethod][][]int{
		Corners:       {{0, 0, 2, 2}, {0, 0, 1, 1}, {0, 1, 1, 2}, {1, 0, 2, 1}, {1, 1, 2, 2}},
		CornerAndSize: {{0, 0, 2}, {0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {1, 1, 1}},
	} {
		var calls [][]int
		_, work, _ := PaperTaught([][]int{{1, 0}, {0, 0}}, method, func(s Step) bool {
			if s.Event == Call {
				calls = append(calls, s.Args)
			}
			return true
		})
		if !reflect.DeepEqual(calls, want) || work.Cells != 8 {
			t.Errorf("method %d: calls %v and %d cells, want %v and 8", method, calls, work.Cells, want)
		}
	}
}

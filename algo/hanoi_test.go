package algo

import (
	"slices"
	"testing"
)

func TestHanoiTaughtMakesTheShortestSolution(t *testing.T) {
	for n := 1; n <= 8; n++ {
		shortest, err := HanoiBrute(n)
		if err != nil {
			t.Fatal(err)
		}
		for form, calls := range map[HanoiForm]int{ThreeCalls: 3<<(n-1) - 2, TwoCalls: 1<<n - 1} {
			var moves [][]int
			work, err := HanoiTaught(n, form, func(s Step) bool {
				if s.Event == Act {
					moves = append(moves, s.Args)
				}
				return true
			})
			if want := (Work{Calls: calls, Moves: 1<<n - 1}); err != nil || work != want {
				t.Errorf("n=%d form=%d: work %+v, %v; want %+v", n, form, work, err, want)
			}
			if !slices.EqualFunc(moves, shortest, func(got []int, want Move) bool { return got[0] == want.From && got[1] == want.To }) {
				t.Errorf("n=%d form=%d: moves %v, want %v", n, form, moves, shortest)
			}
		}
	}
}

func TestObserverSkipsCalls(t *testing.T) {
	open := 0
	work, _ := HanoiTaught(30, TwoCalls, func(s Step) bool {
		switch {
		case s.Event == Call && s.Args[0] < 29:
			return false
		case s.Event == Call:
			open++
		case s.Event == Return:
			open--
		}
		return true
	})
	if work != (Work{Calls: 3, Moves: 3}) || open != 0 {
		t.Errorf("work %+v with %d calls left open, want 3 calls and 3 moves, all closed", work, open)
	}
}

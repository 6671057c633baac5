package algo

import "testing"

func TestTaughtAndBruteFormsRefuseBadArguments(t *testing.T) {
	last := func(results ...any) any { return results[len(results)-1] }
	board := [][]int{{2}}
	for i, err := range []any{
		last(HanoiTaught(0, ThreeCalls, nil)),
		last(HanoiTaught(31, TwoCalls, nil)),
		last(HanoiTaught(3, 2, nil)),
		last(HanoiBrute(11)),
		last(PaperTaught(nil, Corners, nil)),
		last(PaperTaught([][]int{{0, 1}, {0}}, Corners, nil)),
		last(PaperTaught([][]int{{2}}, Corners, nil)),
		last(PaperTaught([][]int{{0}}, 3, nil)),
		last(PaperBrute(newGrid(3, 3))),
		last(TrominoTaught(-1, 1, 1, nil)),
		last(TrominoTaught(2, 5, 1, nil)),
		last(TrominoBrute(2, 1, 0)),
		last(SumsTaught(3, 1, M, nil)),
		last(SumsTaught(Parity, 5, 0, nil)),
		last(SumsRecursive(Parity, 33, false, nil)),
		last(SumsBrute(Parity, 0)),
		last(SumsExact(Parity, 100_001)),
		last(SumsExactTable(-1, 1)),
		last(Slide(board, 4)),
		last(SlideTaught([][]int{{3}}, Up, nil)),
		last(Game2048Taught([][]int{{1}}, 5, nil)),
		last(Game2048Pruned(board, 5, 16, nil)),
		last(Game2048Pruned([][]int{{-2}}, 5, 0, nil)),
		last(Game2048Brute(board, -1)),
		last(Game2048Brute([][]int{{1 << 31}}, 1)),
	} {
		if err == nil {
			t.Errorf("call %d gave no error", i)
		}
	}
}

package algo

import "testing"

func TestBruteFormsRefuseBadArguments(t *testing.T) {
	last := func(results ...any) any { return results[len(results)-1] }
	board := [][]int{{2}}
	for i, err := range []any{
		last(HanoiBrute(11)),
		last(PaperBrute([][]int{{2}})),
		last(PaperBrute(newGrid(3, 3))),
		last(TrominoBrute(2, 1, 0)),
		last(SumsBrute(Parity, 0)),
		last(SumsExact(Parity, 100_001)),
		last(SumsExactTable(-1, 1)),
		last(Slide(board, 4)),
		last(Slide([][]int{{3}}, Up)),
		last(Game2048Brute(board, -1)),
		last(Game2048Brute([][]int{{1 << 31}}, 1)),
	} {
		if err == nil {
			t.Errorf("call %d gave no error", i)
		}
	}
}

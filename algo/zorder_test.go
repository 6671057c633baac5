package algo

import "testing"

func TestZOrderAgreesWithVisitingEveryCell(t *testing.T) {
	for n := 1; n <= 5; n++ {
		visited := 0
		var visit func(top, left, side int)
		visit = func(top, left, side int) {
			if half := side / 2; half > 0 {
				visit(top, left, half)
				visit(top, left+half, half)
				visit(top+half, left, half)
				visit(top+half, left+half, half)
				return
			}
			if got, err := ZOrder(n, top, left); got != visited || err != nil {
				t.Fatalf("ZOrder(%d, %d, %d) = %d, %v, want %d", n, top, left, got, err, visited)
			}
			visited++
		}
		visit(0, 0, 1<<n)
	}
}

func TestZOrderAtItsLimits(t *testing.T) {
	if got, _ := ZOrder(31, 1<<31-1, 1<<31-1); got != 1<<62-1 {
		t.Errorf("the last cell is visited at %d", got)
	}
	for _, bad := range [][3]int{{0, 0, 0}, {32, 0, 0}, {2, 4, 0}, {2, 0, -1}} {
		if _, err := ZOrder(bad[0], bad[1], bad[2]); err == nil {
			t.Errorf("%v gave no error", bad)
		}
	}
}

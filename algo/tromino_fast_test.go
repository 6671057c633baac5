package algo

import (
	"testing"
)

func TestTrominoTilesAroundEveryHole(t *testing.T) {
	verify := func(k, x, y int) {
		tiling, err := Tromino(k, x, y)
		if err == nil {
			err = CheckTiling(tiling, k, x, y)
		}
		if err != nil {
			t.Fatalf("Tromino(%d, %d, %d): %v", k, x, y, err)
		}
	}
	for k := 1; k <= 4; k++ {
		for cell := range 1 << (2 * k) {
			verify(k, 1+cell>>k, 1+cell%(1<<k))
		}
	}
	verify(8, 77, 256)
}

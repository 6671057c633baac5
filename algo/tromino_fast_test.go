package algo

import (
	"reflect"
	"testing"
)

func TestTrominoTilesAroundEveryHoleAsTaught(t *testing.T) {
	verify := func(k, x, y int) {
		tiling, err := Tromino(k, x, y)
		if err == nil {
			err = CheckTiling(tiling, k, x, y)
		}
		if err != nil {
			t.Fatalf("Tromino(%d, %d, %d): %v", k, x, y, err)
		}
		if taught, _, _ := TrominoTaught(k, x, y, nil); !reflect.DeepEqual(tiling, taught) {
			t.Fatalf("Tromino(%d, %d, %d) differs from the taught tiling", k, x, y)
		}
	}
	for k := 1; k <= 4; k++ {
		for cell := range 1 << (2 * k) {
			verify(k, 1+cell>>k, 1+cell%(1<<k))
		}
	}
	verify(8, 77, 256)
}

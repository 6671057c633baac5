package algo

import "testing"

func TestTrominoBruteTilesAroundEveryHole(t *testing.T) {
	for k := 1; k <= 3; k++ {
		side := 1 << k
		for i := range side * side {
			x, y := i%side+1, i/side+1
			tiling, _ := TrominoBrute(k, x, y)
			if err := CheckTiling(tiling, k, x, y); err != nil || tiling[side-y][x-1] != -1 {
				t.Fatalf("k=%d x=%d y=%d: %v in %v", k, x, y, err, tiling)
			}
		}
	}
}

func TestCheckTilingRejects(t *testing.T) {
	for name, tiling := range map[string][][]int{
		"a hole elsewhere": {{-1, 1, 2, 2}, {1, 1, 3, 2}, {4, 3, 3, 5}, {4, 4, 5, 5}},
		"a number twice":   {{1, 1, 2, 2}, {1, 3, 3, 2}, {4, 4, 3, 1}, {-1, 4, 1, 1}},
		"a bare cell":      {{0, 0, 2, 2}, {0, 3, 3, 2}, {4, 4, 3, 5}, {-1, 4, 5, 5}},
		"straight tiles":   {{1, 1, 1, 2}, {3, 3, 3, 2}, {4, 4, 4, 2}, {-1, 5, 5, 5}},
		"a short row":      {{1, 1, 2, 2}, {1, 3, 3}, {4, 4, 3, 5}, {-1, 4, 5, 5}},
		"too few rows":     {{1, 1}, {-1, 1}},
	} {
		if CheckTiling(tiling, 2, 1, 1) == nil {
			t.Errorf("accepted %s", name)
		}
	}
}

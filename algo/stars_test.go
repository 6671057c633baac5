package algo

import "testing"

func TestStarsAreBlankWhereTwoTernaryDigitsAreOne(t *testing.T) {
	for n := 1; n <= 243; n *= 3 {
		rows, err := Stars(n)
		if len(rows) != n || err != nil {
			t.Fatalf("Stars(%d) has %d rows, %v", n, len(rows), err)
		}
		for r, row := range rows {
			want := make([]byte, n)
			for c := range want {
				want[c] = '*'
				for place := 1; place < n; place *= 3 {
					if r/place%3 == 1 && c/place%3 == 1 {
						want[c] = ' '
					}
				}
			}
			if row != string(want) {
				t.Fatalf("row %d of %d is %q, want %q", r, n, row, want)
			}
		}
	}
}

func TestStarsRefuseOtherSides(t *testing.T) {
	for _, n := range []int{-3, 0, 2, 6, 59_049} {
		if _, err := Stars(n); err == nil {
			t.Errorf("%d gave no error", n)
		}
	}
}

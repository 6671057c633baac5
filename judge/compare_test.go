package judge

import (
	"strings"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/format"
)

func TestFirstDifference(t *testing.T) {
	for actual, want := range map[string]int{
		"3\n1 2\n": 0, "3\n1 2": 0, "3 \r\n1  2\t\r\n\n\n": 0,
		"": 1, "3 1 2\n": 1, "\n3\n1 2\n": 1, "03\n1 2\n": 1,
		"3\n": 2, "3\n12\n": 2, "3\n\n1 2\n": 2, "3\n1 2\n0\n": 3,
	} {
		if line, reason := firstDifference("3\n1 2\n", actual); line != want || (reason == nil) != (want == 0) {
			t.Errorf("%q: line %d (%v), want %d", actual, line, reason, want)
		}
	}
	long := strings.Repeat("0", 500)
	if _, reason := firstDifference(long+"1"+long, long+"2"+long); !strings.Contains(reason.Error(), "020") {
		t.Errorf("the difference does not show: %v", reason)
	}
}

func TestVerifyTilingAgreesWithAlgo(t *testing.T) {
	random, valid := newRand(2), 0
	for range 2000 {
		k := between(random, 1, 3)
		side := 1 << k
		x, y := between(random, 1, side), between(random, 1, side)
		floor, err := algo.TrominoBrute(min(k, 2), min(x, 4), min(y, 4))
		if err != nil {
			t.Fatal(err)
		}
		if k == 3 {
			floor = tiling(k, x, y)
		}
		a, b := &floor[random.IntN(side)][random.IntN(side)], &floor[random.IntN(side)][random.IntN(side)]
		if *a, *b = *b, *a; random.IntN(4) == 0 {
			*a = between(random, -1, 3)
		}
		fault := verifyTiling(args(k, x, y), format.Collect(func(w *format.Writer) { w.Rows(floor) }))
		if err := algo.CheckTiling(floor, k, x, y); (fault == nil) != (err == nil) {
			t.Fatalf("%v: %v, but algo says %v", floor, fault, err)
		}
		if fault == nil {
			valid++
		}
	}
	if valid < 100 {
		t.Errorf("only %d valid tilings were tried", valid)
	}
	for _, output := range []string{"", "1 1\n", "1 1\n-1\n", "1 1\n-1 x\n", "1 1\n-1 1\n1 1\n", "19001 19001\n-1 19001\n"} {
		if verifyTiling(args(1, 1, 1), output) == nil {
			t.Errorf("%q was accepted", output)
		}
	}
}

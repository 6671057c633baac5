package format

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestTableWritesWhatFmtWrites(t *testing.T) {
	values := []int{math.MinInt, math.MaxInt}
	for power := 1; power <= 1e18; power *= 10 {
		values = append(values, power-1, power, power+1, -power)
	}
	for v := range 10_000 { // every group of three digits, in each place
		values = append(values, v, v%1000*1_001_001)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for len(values) < 60_000 {
		values = append(values, random.IntN(1<<random.IntN(33)+1))
	}
	for _, width := range []int{1, 2, 3, 300, 20_000} {
		var want strings.Builder
		for line := range slices.Chunk(values, width) {
			want.WriteString(strings.Trim(fmt.Sprint(line), "[]") + "\n")
		}
		if got := Collect(func(w *Writer) { w.Table(values, width) }); got != want.String() {
			t.Errorf("width %d: the texts differ", width)
		}
	}
}

func TestShortLineTakesOnlyDigitsAndAnLF(t *testing.T) {
	for _, digits := range []string{"7", "10", "009", "4096", "99999", "100000", "9876543"} {
		want, _ := strconv.Atoi(digits)
		if value, length := shortLine([]byte(digits + "\n1234567")); value != want || length != len(digits)+1 {
			t.Errorf("%s: got %d in %d bytes", digits, value, length)
		}
		for other := range 256 {
			if other == '\n' || '0' <= other && other <= '9' {
				continue
			}
			if _, length := shortLine(append(append([]byte(digits), byte(other)), "\n1234567"...)); length != 0 {
				t.Errorf("%s and byte %d was taken", digits, other)
			}
		}
	}
	for _, text := range []string{"12345678\n", "\n1234567"} {
		if _, length := shortLine([]byte(text)); length != 0 {
			t.Errorf("%q was taken", text)
		}
	}
}

package algo

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"
)

func TestRouterGapAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2110))
	for range 300 {
		positions := random.Perm(30)[:2+random.IntN(6)]
		count, want := 2+random.IntN(len(positions)-1), 0
		for chosen := range uint(1) << len(positions) {
			smallest := math.MaxInt
			for i, a := range positions {
				for j, b := range positions[:i] {
					if chosen>>i&(chosen>>j)&1 == 1 {
						smallest = min(smallest, max(a-b, b-a))
					}
				}
			}
			if bits.OnesCount(chosen) == count {
				want = max(want, smallest)
			}
		}
		if got, err := RouterGap(count, positions); got != want || err != nil {
			t.Fatalf("RouterGap(%d, %v) = %d, %v; want %d", count, positions, got, err, want)
		}
	}
}

package algo

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomLengths(random *rand.Rand, low int) (lengths []int, sum int) {
	for range 1 + random.IntN(6) {
		length := low + random.IntN(20)
		lengths, sum = append(lengths, length), sum+length
	}
	return lengths, sum
}

func TestMembersAgreeWithLookingAtEveryValue(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 1))
	for range 100 {
		values, _ := randomLengths(random, -10)
		queries, _ := randomLengths(random, -10)
		found, _ := Members(values, queries)
		for i, query := range queries {
			if found[i] != slices.Contains(values, query) {
				t.Fatalf("%d in %v is %v", query, values, found[i])
			}
		}
	}
}

func TestSawHeightAgreesWithLoweringTheSaw(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 2))
	for range 100 {
		heights, sum := randomLengths(random, 0)
		cut, wood := slices.Max(heights), 0
		for need := 1; need <= sum; need++ {
			for ; wood < need; cut-- {
				for _, height := range heights {
					if height >= cut {
						wood++
					}
				}
			}
			if got, err := SawHeight(need, heights); got != cut || err != nil {
				t.Fatalf("%d of %v gives %d, %v, want %d", need, heights, got, err, cut)
			}
		}
	}
}

func TestCableLengthAgreesWithListingEveryPiece(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 3))
	for range 100 {
		lengths, sum := randomLengths(random, 1)
		var longest []int // that a cable's kth piece can be
		for _, length := range lengths {
			for k := 1; k <= length; k++ {
				longest = append(longest, length/k)
			}
		}
		slices.Sort(longest)
		for need := 1; need <= sum; need++ {
			if got, err := CableLength(need, lengths); got != longest[sum-need] || err != nil {
				t.Fatalf("%d of %v gives %d, %v, want %d", need, lengths, got, err, longest[sum-need])
			}
		}
	}
}

func TestBinarySearchesRefuseBadArguments(t *testing.T) {
	last := func(_ any, err error) error { return err }
	for i, err := range []error{
		last(Members(make([]int, 1_000_001), nil)),
		last(SawHeight(1, nil)),
		last(SawHeight(0, []int{3})),
		last(SawHeight(4, []int{3})),
		last(SawHeight(1, []int{3, -1})),
		last(CableLength(1, []int{0, 3})),
		last(CableLength(1, []int{1 << 31})),
		last(CableLength(4, []int{3})),
	} {
		if err == nil {
			t.Errorf("call %d gave no error", i)
		}
	}
}

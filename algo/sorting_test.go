package algo

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// shortListOfValues has from 1 to most values from low to high.
func shortListOfValues(random *rand.Rand, most, low, high int) []int {
	values := make([]int, 1+random.IntN(most))
	for i := range values {
		values[i] = low + random.IntN(high-low+1)
	}
	return values
}

func TestSortPackedKeysAgreesWithComparing(t *testing.T) {
	random := seededRandom(1)
	for _, mask := range []uint64{0, 7, 1<<64 - 1, 0xff00_0000_00f0_0000} {
		keys := make([]uint64, 3000)
		for i := range keys {
			keys[i] = random.Uint64()&mask | 1<<40
		}
		want := slices.Sorted(slices.Values(keys))
		if sortPackedKeys(keys); !slices.Equal(keys, want) {
			t.Errorf("not sorted with the mask %x", mask)
		}
	}
}

func TestWordsByLengthAgreesWithSpellingEveryWord(t *testing.T) {
	every := []string{"a", "b"}
	for i := range 6 {
		every = append(every, every[i]+"a", every[i]+"b")
	}
	random := seededRandom(1)
	for range 300 {
		var words []string
		for _, i := range shortListOfValues(random, 9, 0, len(every)-1) {
			words = append(words, every[i])
		}
		want := slices.DeleteFunc(slices.Clone(every), func(word string) bool { return !slices.Contains(words, word) })
		if got := WordsByLength(words); !slices.Equal(got, want) {
			t.Fatalf("%v: %v, want %v", words, got, want)
		}
	}
}

func TestNamesByScoresAgreesWithWalkingEveryScore(t *testing.T) {
	random, scores, names := seededRandom(1), []int{0, 64, 100}, []string{"B", "Ba", "a"}
	for range 300 {
		var cards []ReportCard
		for _, i := range shortListOfValues(random, 12, 0, 80) {
			cards = append(cards, ReportCard{names[i%3], scores[i/3%3], scores[i/9%3], scores[i/27]})
		}
		var want []string
		for i := range 81 {
			for _, c := range cards {
				if c == (ReportCard{names[i%3], scores[2-i/27], scores[i/9%3], scores[2-i/3%3]}) {
					want = append(want, c.Name)
				}
			}
		}
		if got, err := NamesByScores(cards); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%v: %v, %v; want %v", cards, got, err, want)
		}
	}
}

func TestCompressCoordinatesAgreesWithCounting(t *testing.T) {
	random := seededRandom(1)
	for range 300 {
		values := append(shortListOfValues(random, 9, -4, 4), 1<<31-1, -1<<31)
		var want []int
		for _, value := range values {
			below := map[int]bool{}
			for _, other := range values {
				if other < value {
					below[other] = true
				}
			}
			want = append(want, len(below))
		}
		if got, err := CompressCoordinates(values); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%v: %v, %v; want %v", values, got, err, want)
		}
	}
}

// wantRefusals takes the errors of calls with bad arguments, as refusalOf gives them.
func wantRefusals(t *testing.T, errs ...error) {
	t.Helper()
	if i := slices.Index(errs, nil); i >= 0 {
		t.Errorf("call %d gave no error", i)
	}
}

func refusalOf[T any](_ T, err error) error { return err }

func TestSortingRefusesBadArguments(t *testing.T) {
	wantRefusals(t, refusalOf(NamesByScores([]ReportCard{{"a", 1, 101, 1}})), refusalOf(CompressCoordinates([]int{1 << 31})))
}

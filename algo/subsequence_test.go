package algo

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// longestPicked tries every subsequence of items.
func longestPicked[T any](items []T, fits func([]T) bool) (longest int) {
	for mask := range 1 << len(items) {
		var picked []T
		for i, item := range items {
			if mask>>i&1 == 1 {
				picked = append(picked, item)
			}
		}
		if fits(picked) {
			longest = max(longest, len(picked))
		}
	}
	return longest
}

func TestLongestIncreasingAgreesWithEverySubsequence(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 1))
	for range 300 {
		values := make([]int, random.IntN(10))
		for i := range values {
			values[i] = random.IntN(8) - 2
		}
		want := longestPicked(values, func(picked []int) bool {
			for i := 1; i < len(picked); i++ {
				if picked[i-1] >= picked[i] {
					return false
				}
			}
			return true
		})
		if got, err := LongestIncreasing(values); got != want || err != nil {
			t.Fatalf("%v gives %d, %v, want %d", values, got, err, want)
		}
	}
}

func randomCapitals(random *rand.Rand, length, letters int) string {
	word := make([]byte, length)
	for i := range word {
		word[i] = 'A' + byte(random.IntN(letters))
	}
	return string(word)
}

func TestLongestCommonAgreesWithEverySubsequence(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 2))
	for range 300 {
		a, b := randomCapitals(random, random.IntN(9), 4), randomCapitals(random, random.IntN(12), 4)
		want := longestPicked([]byte(a), func(picked []byte) bool {
			for i := range len(b) {
				if len(picked) > 0 && picked[0] == b[i] {
					picked = picked[1:]
				}
			}
			return len(picked) == 0
		})
		if got, err := LongestCommon(a, b); got != want || err != nil {
			t.Fatalf("%q and %q give %d, %v, want %d", a, b, got, err, want)
		}
	}
}

func TestLongestCommonCarriesBetweenWords(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 3))
	for _, length := range []int{63, 64, 65, 128, 129, 300} {
		for _, letters := range []int{1, 2, 26} {
			a, b := randomCapitals(random, 1+random.IntN(200), letters), randomCapitals(random, length, letters)
			table := newGrid(len(a)+1, len(b)+1)
			for i := range len(a) {
				for j := range len(b) {
					if table[i+1][j+1] = max(table[i][j+1], table[i+1][j]); a[i] == b[j] {
						table[i+1][j+1] = table[i][j] + 1
					}
				}
			}
			if got, _ := LongestCommon(a, b); got != table[len(a)][len(b)] {
				t.Errorf("%q and %q give %d, want %d", a, b, got, table[len(a)][len(b)])
			}
		}
	}
}

func TestSubsequencesNameTheirLimit(t *testing.T) {
	_, increasing := LongestIncreasing(make([]int, 10_001))
	_, common := LongestCommon("A", strings.Repeat("A", 10_001))
	for _, err := range []error{increasing, common} {
		if err == nil || !strings.Contains(err.Error(), "10000") {
			t.Errorf("got %v, want the limit", err)
		}
	}
}

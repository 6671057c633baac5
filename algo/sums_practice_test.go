package algo

import (
	"math"
	"slices"
	"testing"
)

func TestPracticeSumsAgreeWithTheListedSums(t *testing.T) {
	for n := 1; n <= 15; n++ {
		sums := listOrderedSums(n)
		palindromes, byTerms := 0, make([]int, n+1)
		for i, sum := range sums {
			if got, _ := SumsKth(n, i+1); !slices.Equal(got, sum) {
				t.Fatalf("SumsKth(%d, %d) = %v, want %v", n, i+1, got, sum)
			}
			reversed := slices.Clone(sum)
			slices.Reverse(reversed)
			if slices.Equal(sum, reversed) {
				palindromes++
			}
			byTerms[len(sum)]++
		}
		for _, k := range []int{len(sums) + 1, math.MaxInt} {
			if got, err := SumsKth(n, k); got != nil || err != nil {
				t.Errorf("SumsKth(%d, %d) = %v, %v, want neither", n, k, got, err)
			}
		}
		if got, _ := SumsPalindromic(n); got != palindromes {
			t.Errorf("SumsPalindromic(%d) = %d, want %d", n, got, palindromes)
		}
		for m, upTo := 1, 0; m <= n; m++ {
			upTo += byTerms[m]
			exactly, _ := SumsOfTerms(n, m)
			atMost, _ := SumsUpToTerms(n, m)
			if exactly != byTerms[m] || atMost != upTo {
				t.Errorf("n = %d, m = %d: exactly %d and at most %d, want %d and %d", n, m, exactly, atMost, byTerms[m], upTo)
			}
		}
	}
}

func TestSumsPalindromicPeelsBothEnds(t *testing.T) {
	want := []int{1, 1, 2, 2, 3, 3, 6}
	for n := len(want); n <= 10_000; n++ {
		want = append(want, (want[n-2]+want[n-4]+want[n-6])%M)
		if got, _ := SumsPalindromic(n); got != want[n] {
			t.Fatalf("SumsPalindromic(%d) = %d, want %d", n, got, want[n])
		}
	}
}

func TestSumsByTermsAreCoefficientsOfAPower(t *testing.T) {
	const top = 1000
	power, upTo := [top + 4]int{1}, [top + 1]int{} // power is (x + x² + x³)^m
	for m := 1; m <= top; m++ {
		var next [top + 4]int
		for n, count := range power[:top+1] {
			for term := 1; term <= 3; term++ {
				next[n+term] = (next[n+term] + count) % M
			}
		}
		power = next
		for n := m; n <= top; n++ {
			upTo[n] = (upTo[n] + power[n]) % M
			exactly, _ := SumsOfTerms(n, m)
			atMost, _ := SumsUpToTerms(n, m)
			if exactly != power[n] || atMost != upTo[n] {
				t.Fatalf("n = %d, m = %d: exactly %d and at most %d, want %d and %d", n, m, exactly, atMost, power[n], upTo[n])
			}
		}
	}
}

package algo

import (
	"math"
	"sync"
)

const (
	maxRankedSum  = 60 // the count of its sums still fits an int
	maxSumByTerms = 1000
)

// SumsKth returns the terms of the kth ordered sum of 1, 2 and 3 that makes n,
// in dictionary order, or nil when there are fewer than k. It takes n from 1
// to 60 and any positive k. It lists no other sum: the complexity is O(n).
func SumsKth(n, k int) ([]int, error) {
	if err := inRange("n", n, 1, maxRankedSum); err != nil {
		return nil, err
	}
	if err := inRange("k", k, 1, math.MaxInt); err != nil {
		return nil, err
	}
	count := [maxRankedSum + 1]int{1, 1, 2}
	for i := 3; i <= n; i++ {
		count[i] = count[i-1] + count[i-2] + count[i-3]
	}
	if k > count[n] {
		return nil, nil
	}
	var terms []int
	for n > 0 {
		term := 1
		for ; k > count[n-term]; term++ {
			k -= count[n-term] // skip every sum that goes on with this term
		}
		terms = append(terms, term)
		n -= term
	}
	return terms, nil
}

// SumsPalindromic counts the ordered sums of 1, 2 and 3 that make n and read
// the same backwards, modulo [M]. Limits and cost are those of [SumsOrdered].
func SumsPalindromic(n int) (int, error) {
	if n < 1 || n > maxFastSum {
		return 0, sumOutOfRange(n)
	}
	// The left half is any ordered sum. The middle has n's parity: it is
	// nothing or 2 when n is even, and 1 or 3 when n is odd.
	count := orderedSums.term(n / 2)
	if n >= 2 {
		count += orderedSums.term(n/2 - 1)
	}
	return count % M, nil
}

// SumsOfTerms counts the ordered sums of exactly m terms from 1, 2 and 3 that
// make n, modulo [M], for 1 ≤ m ≤ n ≤ 1000. The first call fills a shared
// table of 2 MB; after it the complexity is O(1).
func SumsOfTerms(n, m int) (int, error) {
	upTo, err := SumsUpToTerms(n, m)
	if err != nil {
		return 0, err
	}
	return (upTo - int(sumsUpToTerms()[n][m-1]) + M) % M, nil
}

// SumsUpToTerms counts the ordered sums of at most m terms from 1, 2 and 3
// that make n, modulo [M]. Limits and cost are those of [SumsOfTerms].
func SumsUpToTerms(n, m int) (int, error) {
	if err := inRange("n", n, 1, maxSumByTerms); err != nil {
		return 0, err
	}
	if err := inRange("m", m, 1, n); err != nil {
		return 0, err
	}
	return int(sumsUpToTerms()[n][m]), nil
}

var termsTable struct {
	once sync.Once
	rows [][]uint32
}

// sumsUpToTerms returns the table that counts at [n][m], for m ≤ n, the sums
// of at most m terms that make n.
func sumsUpToTerms() [][]uint32 {
	termsTable.once.Do(func() {
		rows := make([][]uint32, maxSumByTerms+1)
		rows[0] = []uint32{1}
		for n := 1; n < len(rows); n++ {
			rows[n] = make([]uint32, n+1)
			for m := 1; m <= n; m++ {
				var count uint32 // three values below M fit
				for rest := max(n-3, 0); rest < n; rest++ {
					count += rows[rest][min(m-1, rest)]
				}
				rows[n][m] = count % M
			}
		}
		termsTable.rows = rows
	})
	return termsTable.rows
}

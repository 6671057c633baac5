package subsequences

import (
	"math/bits"
	"math/rand/v2"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Work counts the comparisons of brute force and of the tables, on random inputs.
var Work = lesson.Figure{Name: "subsequences-work", Title: "완전 탐색과 DP의 비교 횟수", Draw: func(f *kit.Frame) {
	const longest = 20
	isCommon := f.Choice("문제", "LIS", "LCS") == 1
	sizes := kit.Span(2, f.Int("길이 N", 10, 4, longest))
	growth := f.Growth("두 수나 두 글자를 비교한 횟수", "N", sizes).Log(f.Switch("로그 눈금", false))
	random := rand.New(rand.NewPCG(13, 13))
	a, b := random.Perm(longest), random.Perm(longest)
	if isCommon {
		for i := range a {
			a[i], b[i] = a[i]%4, b[i]%4 // four letters, so that short words share some
		}
		growth.Add("완전 탐색", func(n int) { commonByBruteForce(a[:n], b[:n]) }).Add("DP", func(n int) { commonByTable(a[:n], b[:n]) })
	} else {
		growth.Add("완전 탐색", func(n int) { increasingByBruteForce(a[:n]) }).Add("DP", func(n int) { increasingByTable(a[:n]) })
	}
}}

func isLess(x, y int) bool {
	kit.Count(1)
	return x < y
}

func isEqual(x, y int) bool {
	kit.Count(1)
	return x == y
}

// A subsequence is the set bits of a mask. Each is given up at its first fault.

func increasingByBruteForce(a []int) (longest int) {
	for mask := uint(1); mask < 1<<len(a); mask++ {
		last, rest := bits.TrailingZeros(mask), mask&(mask-1)
		for rest != 0 && isLess(a[last], a[bits.TrailingZeros(rest)]) {
			last, rest = bits.TrailingZeros(rest), rest&(rest-1)
		}
		if rest == 0 {
			longest = max(longest, bits.OnesCount(mask))
		}
	}
	return longest
}

func commonByBruteForce(a, b []int) (longest int) {
	for mask := uint(1); mask < 1<<len(a); mask++ {
		rest := mask
		for j := 0; j < len(b) && rest != 0; j++ {
			if isEqual(a[bits.TrailingZeros(rest)], b[j]) {
				rest &= rest - 1
			}
		}
		if rest == 0 {
			longest = max(longest, bits.OnesCount(mask))
		}
	}
	return longest
}

func increasingByTable(a []int) (longest int) {
	dp := make([]int, len(a))
	for i := range a {
		dp[i] = 1
		for j := range i {
			if isLess(a[j], a[i]) {
				dp[i] = max(dp[i], dp[j]+1)
			}
		}
		longest = max(longest, dp[i])
	}
	return longest
}

func commonByTable(a, b []int) int {
	above, row := make([]int, len(b)+1), make([]int, len(b)+1)
	for i := range a {
		for j := range b {
			if row[j+1] = max(above[j+1], row[j]); isEqual(a[i], b[j]) {
				row[j+1] = above[j] + 1
			}
		}
		above, row = row, above
	}
	return above[len(b)]
}

package problems

import "strings"

// endingAt is the lesson's table, for subsequences that rise by at least rise.
func endingAt(a []int, rise int) []int {
	lengths := make([]int, len(a))
	for i := range a {
		lengths[i] = 1
		for j := range i {
			if a[j]+rise <= a[i] {
				lengths[i] = max(lengths[i], lengths[j]+1)
			}
		}
	}
	return lengths
}

func takeGreedily(a []int) (length int) {
	last := 0
	for _, value := range a {
		if value > last {
			last, length = value, length+1
		}
	}
	return length
}

func longestSubstring(a, b string) (length int) {
	for start := range len(a) {
		for start+length < len(a) && strings.Contains(b, a[start:start+length+1]) {
			length++
		}
	}
	return length
}

func matchGreedily(a, b string) (length int) {
	for _, letter := range a {
		if _, rest, found := strings.Cut(b, string(letter)); found {
			b, length = rest, length+1
		}
	}
	return length
}

package p9251

import "strings"

func wrongSolutions() map[string]any {
	return map[string]any{
		"a substring for a subsequence": longestSubstring,
		"the first match taken at once": matchGreedily,
	}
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

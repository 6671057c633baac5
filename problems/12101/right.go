package p12101

import "strconv"

func kthOfAll(n, k int) string {
	if sums := allSums(n); k <= len(sums) {
		return sums[k-1]
	}
	return "-1"
}

func allSums(n int) []string {
	var sums []string
	for first := 1; first <= min(n, 3); first++ {
		if first == n {
			sums = append(sums, strconv.Itoa(n))
		}
		for _, rest := range allSums(n - first) {
			sums = append(sums, strconv.Itoa(first)+"+"+rest)
		}
	}
	return sums
}

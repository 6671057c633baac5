package p15989

func termByTerm(n int) int {
	ways := make([]int, n+1)
	ways[0] = 1
	for term := 1; term <= 3; term++ {
		for sum := term; sum <= n; sum++ {
			ways[sum] += ways[sum-term]
		}
	}
	return ways[n]
}

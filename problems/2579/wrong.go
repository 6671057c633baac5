package p2579

func wrongSolutions() map[string]any {
	return map[string]any{
		"three stairs assumed": assumeThreeStairs,
		"last stair skipped":   skipLastStair,
		"three in a row":       allowThreeInARow,
	}
}

func assumeThreeStairs(scores []int) int {
	dp := []int{0, scores[0], scores[0] + scores[1]}
	for i := 3; i <= len(scores); i++ {
		dp = append(dp, max(dp[i-2], dp[i-3]+scores[i-2])+scores[i-1])
	}
	return dp[len(scores)]
}

func skipLastStair(scores []int) int {
	var first, second, below int
	for _, score := range scores {
		first, second, below = below+score, first+score, max(first, second)
	}
	return max(first, second, below)
}

func allowThreeInARow(scores []int) int {
	var here, below int
	for _, score := range scores {
		here, below = max(here, below)+score, here
	}
	return here
}

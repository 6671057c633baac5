package problems

import "slices"

// The usual mistakes, which the cases must reject.

func divideGreedily(n int) (steps int) {
	for ; n > 1; steps++ {
		switch {
		case n%3 == 0:
			n /= 3
		case n%2 == 0:
			n /= 2
		default:
			n--
		}
	}
	return steps
}

func tryOneDivision(n int) int {
	dp := make([]int, n+1)
	for i := 2; i <= n; i++ {
		if dp[i] = dp[i-1] + 1; i%3 == 0 {
			dp[i] = min(dp[i], dp[i/3]+1)
		} else if i%2 == 0 {
			dp[i] = min(dp[i], dp[i/2]+1)
		}
	}
	return dp[n]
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

func descendGreedily(triangle [][]int) (total int) {
	c := 0
	for r, row := range triangle {
		if r > 0 && row[c+1] > row[c] {
			c++
		}
		total += row[c]
	}
	return total
}

func addRowMaxima(triangle [][]int) (total int) {
	for _, row := range triangle {
		total += slices.Max(row)
	}
	return total
}

package judge

import "math/rand/v2"

// Helpers that the lessons' cases share.

func args(values ...int) question {
	return question{Args: values}
}

func queries(values ...int) question {
	return question{Queries: values}
}

// upTo returns 1, 2 … n.
func upTo(n int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = i + 1
	}
	return values
}

// between returns a value from lo to hi, both included.
func between(random *rand.Rand, lo, hi int) int {
	return lo + random.IntN(hi-lo+1)
}

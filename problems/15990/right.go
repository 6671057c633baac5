package p15990

import "github.com/algonote/algonote/problems/internal/setter"

// byLastTerm counts the sums of n that end in 1, 2 and 3.
func byLastTerm(n int) []int {
	table := make([][3]int, n+1)
	for sum := 1; sum < len(table); sum++ {
		for last := range 3 {
			if rest := sum - last - 1; rest == 0 {
				table[sum][last] = 1
			} else if rest > 0 {
				table[sum][last] = (table[rest][(last+1)%3] + table[rest][(last+2)%3]) % setter.Modulus
			}
		}
	}
	return table[n][:]
}

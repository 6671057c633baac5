package p15991

import "github.com/algonote/algonote/problems/internal/setter"

func palindromes(n int) int {
	halves, count := setter.OrderedSums(n), 0
	for middle := n % 2; middle <= min(n, 3); middle += 2 {
		count += halves[(n-middle)/2]
	}
	return count % setter.Modulus
}

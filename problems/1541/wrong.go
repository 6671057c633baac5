package p1541

import (
	"strconv"
	"strings"
)

func wrongSolutions() map[string]any {
	decimal := func(digits string) int {
		number, _ := strconv.Atoi(digits)
		return number
	}
	return map[string]any{
		"no brackets at all":     evaluating(decimal, func(sign, term int) int { return map[bool]int{true: sign, false: 1}[term == 0] }),
		"two terms in a bracket": evaluating(decimal, func(sign, term int) int { return map[bool]int{true: sign, false: 1}[term < 2] }),
		"a leading zero read as octal": evaluating(func(digits string) int {
			number, _ := strconv.ParseInt(digits, 0, 64)
			return int(number)
		}, func(sign, _ int) int { return sign }),
	}
}

// evaluating asks signOf about each term, with its group's sign and its place in the group.
func evaluating(read func(digits string) int, signOf func(sign, term int) int) func(string) int {
	return func(expression string) (total int) {
		sign := 1
		for group := range strings.SplitSeq(expression, "-") {
			for term, digits := range strings.Split(group, "+") {
				total += signOf(sign, term) * read(digits)
			}
			sign = -1
		}
		return total
	}
}

package algo

import (
	"fmt"
	"strconv"
	"strings"
)

// LeastByBrackets returns the least value that brackets can give to an expression
// such as "5-03+2": all that follows the first minus can be subtracted. Its numbers
// are below 2³². The complexity is O(letters).
func LeastByBrackets(expression string) (least int, err error) {
	sign := 1
	for group := range strings.SplitSeq(expression, "-") {
		for digits := range strings.SplitSeq(group, "+") {
			number, err := strconv.ParseUint(digits, 10, 32)
			if err != nil {
				return 0, fmt.Errorf("algo: a term is %q, want a number below 2^32", digits)
			}
			least += sign * int(number)
		}
		sign = -1
	}
	return least, nil
}

package p11005

import (
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the lowest digit first": setter.WrongWithin(16, writesBackwards),
		"no letters":             setter.WrongWithin(12, writesDigitsInDecimal),
		"stops at a quotient of 1": setter.WrongWithin(2, func(n, base int) (string, error) {
			digits, err := algo.DigitsInBase(n, base)
			return strings.TrimPrefix(digits, "1"), err
		}),
	}
}

func writesBackwards(n, base int) (string, error) {
	digits, err := algo.DigitsInBase(n, base)
	letters := []byte(digits)
	slices.Reverse(letters)
	return string(letters), err
}

func writesDigitsInDecimal(n, base int) (digits string) {
	for ; n > 0; n /= base {
		digits = strconv.Itoa(n%base) + digits
	}
	return digits
}

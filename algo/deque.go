package algo

import (
	"fmt"
	"slices"
)

// ReverseAndDrop runs commands on values: R reverses them, and D drops the first.
// It returns what is left, or false if a D finds nothing to drop. The complexity
// is O(commands + values), since R only changes which end is the front.
func ReverseAndDrop(commands string, values []int) (left []int, ok bool, err error) {
	low, high, reversed := 0, len(values), false
	for _, command := range commands {
		switch {
		case command == 'R':
			reversed = !reversed
		case command != 'D':
			return nil, false, fmt.Errorf("algo: a command is %q, want R or D", command)
		case reversed:
			high--
		default:
			low++
		}
	}
	if low > high {
		return nil, false, nil
	}
	if left = slices.Clone(values[low:high]); reversed {
		slices.Reverse(left)
	}
	return left, true, nil
}

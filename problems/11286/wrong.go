package p11286

import (
	"cmp"
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the least value first":                setter.WrongWithin(4, popping(cmp.Compare[int])),
		"the positive first in a tie":          setter.WrongWithin(4, popping(func(a, b int) int { return cmp.Or(byDistance(a, b), b-a) })),
		"a tie broken by a 32-bit subtraction": popping(func(a, b int) int { return cmp.Or(byDistance(a, b), int(int32(a-b))) }),
	}
}

func byDistance(a, b int) int { return max(a, -a) - max(b, -b) }

// popping keeps the values sorted, with the next to leave in front.
func popping(order func(a, b int) int) func([]int) []int {
	return func(commands []int) (popped []int) {
		var held []int
		for _, x := range commands {
			switch {
			case x != 0:
				at, _ := slices.BinarySearchFunc(held, x, order)
				held = slices.Insert(held, at, x)
			case len(held) == 0:
				popped = append(popped, 0)
			default:
				popped, held = append(popped, held[0]), held[1:]
			}
		}
		return popped
	}
}

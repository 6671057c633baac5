package p2493

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"at most one pop":    setter.WrongWithin(3, popsOnce),
		"the tallest so far": setter.WrongWithin(3, takesTheTallest),
	}
}

func popsOnce(heights []int) []int {
	nearest := make([]int, len(heights))
	var stack []int
	for i, height := range heights {
		if len(stack) > 0 && heights[stack[len(stack)-1]] < height {
			stack = stack[:len(stack)-1]
		}
		if len(stack) > 0 {
			nearest[i] = stack[len(stack)-1] + 1
		}
		stack = append(stack, i)
	}
	return nearest
}

func takesTheTallest(heights []int) []int {
	nearest, top := make([]int, len(heights)), 0
	for i, height := range heights {
		if height < heights[top] {
			nearest[i] = top + 1
		} else {
			top = i
		}
	}
	return nearest
}

package p1966

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"the job known by its priority": setter.WrongWithin(1, func(position int, priorities []int) int {
			return 1 + countFrom(priorities[position]+1, priorities)
		}),
		"a stable sort": setter.WrongWithin(1, func(position int, priorities []int) int {
			return 1 + countFrom(priorities[position], priorities[:position]) + countFrom(priorities[position]+1, priorities[position:])
		}),
	}
}

func countFrom(least int, priorities []int) (count int) {
	for _, priority := range priorities {
		if priority >= least {
			count++
		}
	}
	return count
}

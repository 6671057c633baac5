package p1005

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"one job at a time":        setter.WrongWithin(1, combining(func(start, end int) int { return start + end })),
		"the last rule decides":    setter.WrongWithin(1, combining(func(_, end int) int { return end })),
		"rules in the order given": setter.WrongWithin(1, followsTheLines),
	}
}

func combining(combine func(start, end int) int) func(times []int, rules [][2]int, w int) (int, error) {
	return func(times []int, rules [][2]int, w int) (int, error) {
		after, starts := make([][]int, len(times)+1), make([]int, len(times)+1)
		for _, rule := range rules {
			after[rule[0]] = append(after[rule[0]], rule[1])
		}
		order, err := algo.TopologicalOrder(len(times), rules)
		for _, job := range order {
			for _, next := range after[job] {
				starts[next] = combine(starts[next], starts[job]+times[job-1])
			}
		}
		return starts[w] + times[w-1], err
	}
}

func followsTheLines(times []int, rules [][2]int, w int) int {
	starts := make([]int, len(times)+1)
	for _, rule := range rules {
		starts[rule[1]] = max(starts[rule[1]], starts[rule[0]]+times[rule[0]-1])
	}
	return starts[w] + times[w-1]
}

package p11659

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the first item left out": setter.WrongAt("1 1\n1\n1 1\n", leavesOut(0)),
		"the last item left out":  setter.WrongAt("1 1\n1\n1 1\n", leavesOut(1)),
	}
}

func leavesOut(end int) func(values []int, ranges [][2]int) ([]int, error) {
	return func(values []int, ranges [][2]int) ([]int, error) {
		sums, err := algo.RangeSums(values, ranges)
		for i := range sums {
			sums[i] -= values[ranges[i][end]-1]
		}
		return sums, err
	}
}

package p14501

import (
	"slices"

	"github.com/algonote/algonote/algo"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the last day left free":  func(jobs [][2]int) (int, error) { return algo.ConsultingPay(jobs[:len(jobs)-1]) },
		"every job that fits":     takeEachThatFits,
		"no idle day after a job": neverIdles,
	}
}

func takeEachThatFits(jobs [][2]int) (pay int) {
	free := 0
	for day, job := range jobs {
		if day >= free && day+job[0] <= len(jobs) {
			free, pay = day+job[0], pay+job[1]
		}
	}
	return pay
}

// neverIdles does not carry a day's best pay on to the next day.
func neverIdles(jobs [][2]int) int {
	until := make([]int, len(jobs)+1)
	for day, job := range jobs {
		if end := day + job[0]; end <= len(jobs) {
			until[end] = max(until[end], until[day]+job[1])
		}
	}
	return slices.Max(until)
}

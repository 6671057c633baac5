package choosing

import (
	"fmt"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
)

const longestDrawn = 40

func drawJobs(f *kit.Frame, jobs [][2]int) {
	if len(jobs) > longestDrawn {
		return
	}
	payFrom := func(day int) int {
		pay, _ := algo.ConsultingPay(jobs[day:]) // the judge has read the jobs
		return pay
	}
	var bars [][]any
	for day, job := range jobs {
		bars = append(bars, []any{day, day + job[0], fmt.Sprintf("%d일, 보수 %d", day+1, job[1])})
	}
	view := f.Intervals(fmt.Sprintf("가장 좋은 일정(초록): 보수 %d. 가로는 지난 일수", payFrom(0)), bars)
	view.Point("N", len(jobs))
	for day := 0; day < len(jobs); day++ {
		if payFrom(day) > payFrom(day+1) {
			view.Paint(day, kit.Green)
			day += jobs[day][0] - 1
		}
	}
}

func drawRun(f *kit.Frame, a []int) {
	if len(a) > longestDrawn {
		return
	}
	best, _ := algo.LargestRunSum(a) // the judge has read a
	view := f.Array(fmt.Sprintf("합이 가장 큰 구간: %d", best), a)
	for first := range a {
		for last, sum := first, 0; last < len(a); last++ {
			if sum += a[last]; sum == best {
				for _, i := range kit.Span(first, last) {
					view.Paint(i, kit.Green)
				}
				return
			}
		}
	}
}

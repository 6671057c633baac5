package stacksqueues

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const mostJobs = 8

type job struct {
	name     string
	priority int
}

func (j job) String() string { return fmt.Sprint(j.name, j.priority) }

func jobsOf(priorities []int) (jobs []job) {
	for i, priority := range priorities {
		jobs = append(jobs, job{string(rune('A' + i)), priority})
	}
	return jobs
}

// Printer runs the queue as the model solutions do.
var Printer = lesson.Figure{Name: "queue-printer", Title: "프린터의 줄", Draw: func(f *kit.Frame) {
	priorities := lesson.BoundedInts(f, "중요도", mostJobs, 1, 9, 2, 1, 3, 2, 1)
	queue := jobsOf(priorities)
	wanted := queue[f.Int("찾는 문서의 자리 M", 0, 0, len(queue)-1)]
	highest := slices.Sorted(slices.Values(priorities))
	slices.Reverse(highest)
	var printed []job
	waiting, done := f.Queue("큐 (문서와 중요도)", &queue), f.Grid("인쇄한 순서", [][]string{make([]string, len(queue))})
	done.Columns(kit.Span(1, len(queue)))
	lesson.Code(f, "1966", "printingTurn")

	kit.Step("문서 %d개가 줄을 섰습니다. %s는 몇 번째로 인쇄될까요?", len(queue), wanted.name).At("처음 자리").Ask(turnOf(wanted, priorities))
	for !slices.Contains(printed, wanted) {
		front, top := queue[0], highest[len(printed)]
		if queue = queue[1:]; front.priority < top {
			queue = append(queue, front)
			waiting.Mark(len(queue) - 1)
			kit.Step("중요도가 %d인 문서가 남아 있으므로 %s를 맨 뒤로 보냅니다.", top, front.name).At("뒤로 보내기")
		} else {
			printed = append(printed, front)
			done.Write(0, len(printed)-1, front)
			kit.Step("%s보다 중요한 문서가 없으므로 인쇄합니다.", front.name).At("인쇄")
		}
	}
	done.Paint(0, len(printed)-1, kit.Green)
	kit.Step("%s는 %d번째로 인쇄되었습니다.", wanted.name, len(printed)).At("답")
}}

func turnOf(j job, priorities []int) int {
	turn, _ := algo.PrintingTurn(int(j.name[0]-'A'), priorities) // the job is one of them
	return turn
}

func drawPrinted(f *kit.Frame, position int, priorities []int) {
	if len(priorities) > mostJobs {
		return
	}
	jobs := jobsOf(priorities)
	printed := slices.SortedFunc(slices.Values(jobs), func(a, b job) int { return turnOf(a, priorities) - turnOf(b, priorities) })
	f.Queue("처음의 줄 (문서와 중요도)", jobs).Paint(position, kit.Green)
	f.Queue("인쇄되는 순서", printed).Paint(slices.Index(printed, jobs[position]), kit.Green)
}

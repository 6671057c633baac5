package grading

import (
	"slices"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
)

const (
	// A run that uses this share of a limit might pass it on another machine.
	nearPercent = 70
	// With this much text, reading or printing it may take most of the time.
	heavyBytes = 500_000
)

// sentences joins those that are not nil.
func sentences(first, second *message.Message) *message.Message {
	switch {
	case first == nil:
		return second
	case second == nil:
		return first
	}
	return message.New("%v. %v", "%v. %v", first, second)
}

func (t *trial) nearLimits(worst Report) (remark *message.Message) {
	if t.TimeLimit > 0 && worst.Time > t.TimeLimit/100*nearPercent {
		remark = message.New("The slowest case took %.2f s of the %.3g s allowed, so another machine may run out of time",
			"가장 오래 걸린 테스트가 %.2f초로 제한 시간 %.3g초에 가깝습니다. 다른 컴퓨터에서는 시간 초과가 날 수 있습니다", worst.Time.Seconds(), t.TimeLimit.Seconds())
	}
	if t.MemoryLimit > 0 && worst.Memory > int64(t.MemoryLimit)<<20/100*nearPercent {
		remark = sentences(remark, message.New("The program used %d MB, which is near the limit of %d MB",
			"메모리를 %d MB 써서 제한인 %d MB에 가깝습니다", worst.Memory>>20, t.MemoryLimit))
	}
	return remark
}

func slowWithManyQueries(count int) *message.Message {
	return sentences(message.New(
		"With %d queries the program ran out of time. The statement puts no bound on their number, so that does not count against it",
		"질의가 %d개인 입력에서는 시간이 모자랐습니다. 문제에 질의 수의 상한이 없으므로 판정에는 넣지 않았습니다", count), cureForQueries())
}

func cureForQueries() *message.Message {
	return message.New("Fill the table once, before the queries, and answer each by looking it up",
		"질의마다 새로 계산하지 말고, 표를 처음에 한 번만 채운 뒤 찾아서 답해 보세요")
}

func (t *trial) notePassed(q format.Question) {
	if size := t.problem.task.Layout.Size(q); slices.Compare(size.Values, t.largest.Values) > 0 {
		t.largest = size
	}
}

// explainTimeOut says what grew. It costs one more run at most.
func (t *trial) explainTimeOut(q format.Question, report Report) (Report, error) {
	layout := t.problem.task.Layout
	if layout.HasQueries() && q.Numbers[0] > 1 && !t.timedApart {
		alone, _, err := t.try(layout.LargestQuery(q))
		switch {
		case err != nil:
			return Report{}, err
		case alone.Verdict == Accepted:
			report.Remark = sentences(message.New(
				"The number of queries is the cause: %d were too many, while the largest of them (%s) passes alone",
				"질의 수가 원인입니다. 가장 큰 질의(%[2]s) 하나는 통과하지만 %[1]d개는 시간 안에 처리하지 못합니다",
				q.Numbers[0], layout.Size(q).Text), cureForQueries())
			return report, nil
		case alone.Verdict == TimeLimit:
			report = alone
		}
	}

	switch size := layout.Size(q); {
	case t.largest.Values == nil:
		report.Remark = message.New("Not even the first case ended, so look for a loop that never ends",
			"첫 테스트부터 끝나지 않았습니다. 끝나지 않는 반복이 있는지 확인해 보세요")
	case slices.Compare(size.Values, t.largest.Values) <= 0:
		report.Remark = message.New("An input as large passed (%s), so look for values on which a loop never ends or the method is at its worst",
			"이만큼 큰 입력(%s)도 통과했습니다. 특정한 값에서 반복이 끝나지 않거나 유난히 느려지는지 확인해 보세요", t.largest.Text)
	default:
		report.Remark = sentences(message.New("The size of the input is the cause: %s is too slow, and the largest that passed has %s",
			"입력의 크기가 원인입니다. %s에서 시간이 모자랐고, 통과한 가장 큰 입력은 %s입니다", size.Text, t.largest.Text), cureForSize(report))
	}
	return report, nil
}

func cureForSize(report Report) *message.Message {
	switch {
	case len(report.Expected) > heavyBytes:
		return message.New("The output is long, so collect it and print it at once", "출력이 많으니 한 줄씩 내보내지 말고 모아서 한 번에 출력해 보세요")
	case len(report.Input) > heavyBytes:
		return message.New("The input is long, so read it with a buffer, and avoid going over it many times",
			"입력이 많으니 빠른 입력을 쓰고, 같은 값을 여러 번 훑지 않는지 확인해 보세요")
	}
	return message.New("The usual cure is to keep results that are needed again (a memo or a table), or to skip work that cannot change the answer",
		"같은 계산을 되풀이한다면 메모이제이션이나 표로 결과를 저장하고, 답에 영향이 없는 경우는 건너뛰어 시간 복잡도를 낮춰 보세요")
}

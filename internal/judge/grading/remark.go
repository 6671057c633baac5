package grading

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
)

const (
	// A run that uses this share of a limit might pass it on another machine.
	nearPercent = 70
	// With this much text, reading or printing it may take most of the time.
	heavyBytes = 500_000
	// Even trying all n^n ways is quick up to this size.
	tinyVolume = 6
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

// AddRemark appends a sentence to the remark.
func (r *Report) AddRemark(remark *message.Message) { r.Remark = sentences(r.Remark, remark) }

// PyPyUntried is a remark for Python that ran out of time and is not Endless.
func PyPyUntried() *message.Message {
	return message.New("This was CPython. Some judges also offer PyPy, which is often faster, and which was not tried here",
		"CPython으로 실행한 결과입니다. 더 빠를 때가 많은 PyPy를 고를 수 있는 채점 사이트도 있지만, 여기서는 실행해 보지 않았습니다")
}

// uncalledSolution explains the silence of a program that is written for a judge
// that calls a function.
func uncalledSolution(source string, report Report) *message.Message {
	if report.Verdict != WrongAnswer || strings.TrimSpace(report.Actual) != "" {
		return nil
	}
	const definition = `\b(?:def|func|function|const|let|var|int|long|string|String|void|bool|boolean|double)\b[\[\]>*&\s]+solution\s*[(=]`
	if len(regexp.MustCompile(`\bsolution\b`).FindAllString(source, 2)) != 1 || !regexp.MustCompile(definition).MatchString(source) {
		return nil
	}
	return message.New("The function solution is never called. Here a program reads standard input itself and prints the answer. To have it called, add --function",
		"solution 함수를 정의만 하고 호출하지 않았습니다. 여기서는 프로그램이 직접 표준 입력을 읽고 답을 출력해야 합니다. 함수로 풀려면 풀이 방식을 「함수」로 바꾸세요(터미널에서는 --function)")
}

// A passed case is kept by its size, to be compared with one that runs out of time.
type passedCase struct {
	format.Size
	time time.Duration
}

// explainTimeOut says no more than the runs have shown. Of those that it adds, at
// most one can run out of time.
func (t *trial) explainTimeOut(q format.Question, report Report) (Report, error) {
	layout := t.problem.task.Layout
	if layout.HasQueries() && q.Numbers[0] > 1 && !t.timedApart {
		largest := layout.LargestQuery(q)
		alone, _, err := t.try(largest)
		switch {
		case err != nil:
			return Report{}, err
		case alone.Verdict == Accepted:
			report.Remark, err = t.blameQueries(q.Numbers[0], largest)
			return report, err
		case alone.Verdict == TimeLimit:
			report = alone
		}
	}
	size := layout.Size(q)
	if report.Remark = t.signOfALoop(size); report.Remark != nil {
		report.Endless = true
		return report, nil
	}
	largest := slices.MaxFunc(t.passed, func(a, b passedCase) int { return cmp.Compare(volume(a.Size), volume(b.Size)) })
	report.Remark = sentences(message.New(
		"The time ran out at %s, and the largest that passed has %s. If every loop ends, the method is too slow for this input",
		"%s에서 시간이 모자랐고, 통과한 가장 큰 입력은 %s입니다. 끝나지 않는 반복이 없다면 이 입력을 풀기에는 느린 방법입니다",
		size.Text, largest.Text), t.cureForSize(report))
	return report, nil
}

// blameQueries repeats a query that passes alone, as another might be at fault.
func (t *trial) blameQueries(count int, largest format.Question) (*message.Message, error) {
	layout := t.problem.task.Layout
	_, query, _ := strings.Cut(layout.Text(largest), "\n")
	if q, err := layout.Read(strings.NewReader(fmt.Sprintln(count) + strings.Repeat(query, count))); err == nil {
		if repeated, _, err := t.try(q); err != nil || repeated.Verdict == TimeLimit {
			return sentences(message.New(
				"The number of queries is the cause: %d were too many, while the largest of them (%s) passes alone",
				"질의 수가 원인입니다. 가장 큰 질의(%[2]s) 하나는 통과하지만 %[1]d개는 시간 안에 처리하지 못합니다",
				count, layout.Size(largest).Text), cureForQueries()), err
		}
	}
	return message.New("The largest query (%s) passes alone, so look for another on which a loop never ends, or for work that each new query repeats",
		"가장 큰 질의(%s) 하나는 통과합니다. 다른 질의에서 반복이 끝나지 않는지, 새 질의마다 같은 계산을 되풀이하는지 확인해 보세요", layout.Size(largest).Text), nil
}

// signOfALoop returns the reason, if there is one, why size cannot be the cause.
func (t *trial) signOfALoop(size format.Size) *message.Message {
	if len(t.passed) == 0 {
		return message.New("Not even the first case ended, so look for a loop that never ends",
			"첫 테스트부터 끝나지 않았습니다. 끝나지 않는 반복이 있는지 확인해 보세요")
	}
	fastest := slices.MinFunc(t.passed, func(a, b passedCase) int { return cmp.Compare(a.time, b.time) }).time
	var nearly *passedCase
	for _, passed := range t.passed {
		if within(size, passed.Size, 0) {
			return message.New("An input as large passed (%s), so look for values on which a loop never ends or the method is at its worst",
				"이만큼 큰 입력(%s)도 통과했습니다. 특정한 값에서 반복이 끝나지 않거나 유난히 느려지는지 확인해 보세요", passed.Text)
		}
		// One step makes no usual method a hundred times slower.
		if within(size, passed.Size, 1) && passed.time-fastest < t.TimeLimit/100 {
			nearly = &passed
		}
	}
	if nearly != nil {
		return message.New("An input nearly as large (%s) passed at once, so look for a loop that never ends on this one",
			"크기가 거의 같은 입력(%s)은 바로 통과했습니다. 이 입력에서 끝나지 않는 반복이 있는지 확인해 보세요", nearly.Text)
	}
	if volume(size) <= tinyVolume {
		return message.New("The input is tiny (%s), so look for a loop that never ends",
			"입력이 아주 작습니다(%s). 끝나지 않는 반복이 있는지 확인해 보세요", size.Text)
	}
	return nil
}

// within reports whether a passes b by no more than so many steps, in all its
// dimensions together.
func within(a, b format.Size, steps float64) bool {
	if len(a.Values) != len(b.Values) {
		return false
	}
	for i, value := range a.Values {
		steps -= max(math.Abs(float64(value))-math.Abs(float64(b.Values[i])), 0)
	}
	return steps >= 0
}

func volume(size format.Size) float64 {
	product := 1.0
	for _, value := range size.Values {
		product *= max(math.Abs(float64(value)), 1)
	}
	return product
}

func (t *trial) cureForSize(report Report) *message.Message {
	switch {
	case t.problem.task.isCalled: // a function neither reads nor prints
	case len(report.Expected) > heavyBytes:
		return message.New("The output is long, so collect it and print it at once", "출력이 많으니 한 줄씩 내보내지 말고 모아서 한 번에 출력해 보세요")
	case len(report.Input) > heavyBytes:
		return message.New("The input is long, so read it with a buffer, and avoid going over it many times",
			"입력이 많으니 빠른 입력을 쓰고, 같은 값을 여러 번 훑지 않는지 확인해 보세요")
	}
	return message.New("The usual cure is to keep results that are needed again (a memo or a table), or to skip work that cannot change the answer",
		"같은 계산을 되풀이한다면 메모이제이션이나 표로 결과를 저장하고, 답에 영향이 없는 경우는 건너뛰어 시간 복잡도를 낮춰 보세요")
}

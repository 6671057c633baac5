package grading

import (
	"cmp"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

const (
	// Making the cases may take so many times the limit of one call.
	callsToMakeCases = 10
	// No constant may be right on all but fewer cases than this.
	fewestExceptions = 5
	// With so many exceptions, none has to be large: some problems have none.
	manyExceptions = 20
	// Each kind of case that Valid refuses needs one of the author's, up to so many.
	mostStandIns = 10
	// So many queries or tests of one case are looked at singly.
	sampledQueries = 200
)

// Verify returns the first fault that it finds in the problem: a bad [Spec], a
// sample or case that is no valid input, a function that fails or is too slow,
// cases that are too weak to trust, or one of Wrong that is accepted. A function
// that never returns is left running.
func (p *Problem) Verify() error {
	if err := p.Err(); err != nil {
		return err
	}
	// A copy of the program is only on its way to one of the wrong solutions.
	if !IsCopy() {
		if err := p.verifyCases(); err != nil {
			return err
		}
	}
	return p.rejectWrong()
}

func (p *Problem) rejectWrong() error {
	for _, name := range slices.Sorted(maps.Keys(p.task.Wrong)) {
		report, err := p.gradeFunction(p.task.Wrong[name], 0)
		if err != nil {
			return p.faulty(message.New("the wrong solution %q: %v", "오답 %q: %v", name, err))
		}
		if report.Verdict == Accepted {
			return p.faulty(message.New("the wrong solution %q passes all %d cases; add an input that it gets wrong to Cases",
				"오답(%q)이 테스트 %d개를 모두 통과합니다. 이 풀이가 틀리는 입력을 Cases에 추가해 주세요", name, report.Total))
		}
	}
	return nil
}

// An answered is a case, or one of its queries or tests, with its answer.
type answered struct {
	format.Question
	answer string
}

func (p *Problem) verifyCases() error {
	var (
		all    suite
		stated *format.Reach
	)
	layout, limit := p.task.Layout, p.task.Limits.ofFunction()
	err := watched(callsToMakeCases*limit, func() (err error) {
		if all, err = p.suite(0); err != nil {
			return err
		}
		if stated, err = layout.Stated(); err != nil {
			return p.faulty(err)
		}
		return nil
	}, func(cause *message.Message) error {
		return p.faulty(message.New("making the cases fails in Cases, Valid or a generator (%v)", "테스트를 만들다가 Cases, Valid 또는 생성 함수에서 실패했습니다(%v)", cause))
	})
	if err != nil {
		return err
	}

	reach, units, seen := layout.NewReach(), []answered(nil), map[string]bool{}
	for _, text := range distinct(slices.Concat(p.task.Samples, all.cases, []string{all.many})) {
		if text == "" {
			continue
		}
		one, err := p.answerCase(text, limit)
		if err != nil {
			return err
		}
		// With OnlyCases, a sample need not be tested.
		if text != all.many && !slices.ContainsFunc(all.cases, sameInput(text)) {
			continue
		}
		reach.Add(one.Question)
		for _, unit := range p.unitsOf(one) {
			if key := layout.Text(unit.Question); !seen[key] {
				units, seen[key] = append(units, unit), true
			}
		}
	}

	weakness := reach.Shortfall(stated)
	if weakness != nil {
		weakness = message.New("%v. Add such an input to Cases, or state the limit that really holds", "%v. 그런 입력을 Cases에 추가하거나 Input의 범위를 실제와 맞춰 주세요", weakness)
	} else if !layout.HasAtMost(len(units)) {
		if weakness, err = p.constantThatPasses(units, stated); err != nil {
			return err
		}
	}
	if needed := min(all.lost, mostStandIns); all.given < needed {
		weakness = sentences(weakness, message.New(
			"Valid refuses %d kinds of generated input, so Cases must give %d or more of their sizes instead, not %d. Or state the condition as a shape, such as Tree, Distinct or Walled",
			"자동으로 만든 입력 중 %d가지를 Valid가 거부합니다. 그 크기의 입력을 Cases에 %d개 이상 적어 주세요(지금은 %d개). 조건을 Tree, Distinct, Walled 같은 모양으로 적어도 됩니다",
			all.lost, needed, all.given))
	}
	if weakness != nil {
		return p.faulty(weakness)
	}
	return nil
}

func sameInput(text string) func(string) bool {
	return func(other string) bool { return strings.TrimSpace(other) == strings.TrimSpace(text) }
}

// watched calls work, which runs the author's functions, and has failed explain
// a panic or a call that passes the limit.
func watched(limit time.Duration, work func() error, failed func(cause *message.Message) error) error {
	var err error
	outcome, _ := run.Function{TimeLimit: limit, Answer: func(string, io.Writer, func()) { err = work() }}.CallHere("", 0)
	switch outcome.Ending {
	case run.Finished:
		return err
	case run.TimedOut:
		return failed(message.New("it is too slow or never ends: no result after %g s", "너무 느리거나 끝나지 않습니다. %g초가 지나도 결과가 없습니다", limit.Seconds()))
	}
	return failed(cmp.Or(outcome.Reason, message.New("panic: TODO", "패닉: TODO")))
}

// answerCase holds the reference to the time that a reader's function gets.
func (p *Problem) answerCase(text string, limit time.Duration) (one answered, err error) {
	step := func(field string, work func() error) {
		if err == nil {
			err = watched(limit, work, func(cause *message.Message) error { return p.failedOnText(field, text, cause) })
		}
	}
	var q format.Question
	var answer string
	step("Valid", func() (err error) {
		q, err = p.readCase(text)
		return err
	})
	step("Solution", func() (err error) {
		answer = format.Collect(func(w *format.Writer) { err = p.answer(w, q) })
		return err
	})
	step("Check", func() error {
		_, reason, err := p.compare(q, answer, answer)
		if reason != nil {
			return p.failedOn("Solution", q, message.New("Check rejects its answer: %v", "Check가 그 답을 받아들이지 않습니다: %v", reason))
		}
		return err
	})
	if err != nil {
		return answered{}, err
	}
	return answered{q, answer}, nil
}

// unitsOf returns the first queries or tests of a case if each has a line of the
// answer, and otherwise the case.
func (p *Problem) unitsOf(one answered) (units []answered) {
	layout := p.task.Layout
	if !layout.Repeats() || strings.Count(one.answer, "\n") != one.Numbers[0] {
		return []answered{one}
	}
	each := layout.Split(one.Question)
	for line := range strings.Lines(one.answer) {
		if len(units) == sampledQueries {
			break
		}
		units = append(units, answered{each[len(units)], strings.TrimPrefix(line, p.task.prefix(len(units)))})
	}
	return units
}

// constantThatPasses describes an output that is right on nearly every input, or
// on every large one.
func (p *Problem) constantThatPasses(units []answered, stated *format.Reach) (*message.Message, error) {
	const candidates = 5 // with Check, the commonest answer need not be the best constant
	counts := map[string]int{}
	for _, unit := range units {
		counts[unit.answer]++
	}
	constants := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], len(a)-len(b), strings.Compare(a, b))
	})
	for _, constant := range constants[:min(len(constants), candidates)] {
		exceptions, someLarge := 0, false
		enough := func() bool { return exceptions >= manyExceptions || exceptions >= fewestExceptions && someLarge }
		for i := len(units) - 1; i >= 0 && !enough(); i-- {
			_, reason, err := p.compare(units[i].Question, units[i].answer, constant)
			if err != nil {
				return nil, err
			}
			if reason != nil {
				exceptions, someLarge = exceptions+1, someLarge || stated.IsLarge(units[i].Question)
			}
		}
		switch shown := strconv.Quote(message.Clip(strings.TrimSpace(constant), quoted)); {
		case exceptions < fewestExceptions:
			return message.New("always printing %s is right on %d of the %d inputs tested. Add inputs with other answers to Cases, small and large, until %d or more have one",
				"항상 %[1]s만 출력해도 테스트한 입력 %[3]d개 중 %[2]d개를 맞힙니다. 답이 다른 입력이 %[4]d개 이상 되도록 작은 입력과 큰 입력을 Cases에 추가해 주세요",
				shown, len(units)-exceptions, len(units), fewestExceptions), nil
		case !enough():
			return message.New("always printing %s is right on all but %d small inputs. Add a large input with another answer to Cases or, if there is none, small ones until there are %d",
				"항상 %s만 출력해도 작은 입력 %d개를 빼고 모두 맞힙니다. 답이 다른 큰 입력을 Cases에 추가해 주세요. 그런 입력이 없다면 답이 다른 작은 입력을 %d개까지 늘려 주세요",
				shown, exceptions, manyExceptions), nil
		}
	}
	return nil, nil
}

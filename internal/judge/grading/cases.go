package grading

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
)

// Cases returns the inputs that a solution is tried on, small ones first. With
// Queries, many is one more, for programs only, with as many as are tested.
func (p *Problem) Cases(seed uint64) (cases []string, many string, err error) {
	if err := p.Err(); err != nil {
		return nil, "", err
	}
	all, err := p.suite(seed)
	return all.cases, all.many, err
}

// A suite is a problem's cases, and where they come from.
type suite struct {
	seed  uint64
	cases []string
	many  string
	given int // the different ones that the author gave
	lost  int // kinds of generated case that Valid refused
}

// suite keeps the last that it made, as a class or a panel asks for the same again and again.
func (p *Problem) suite(seed uint64) (suite, error) {
	kept := p.lastSuite.Load()
	if kept == nil || kept.seed != seed {
		made, err := p.makeSuite(seed)
		if err != nil {
			return made, err
		}
		made.seed, kept = seed, &made
		p.lastSuite.Store(kept)
	}
	all := *kept
	all.cases = slices.Clone(all.cases)
	return all, nil
}

func (p *Problem) makeSuite(seed uint64) (all suite, fault error) {
	t, random := p.task, rand.New(rand.NewPCG(seed, 0))
	valid := func(q format.Question) bool {
		ok, err := p.testable(q)
		fault = cmp.Or(fault, err)
		return ok
	}
	if t.Cases != nil {
		all.cases = t.Cases(random)
	}
	if !t.OnlyCases {
		generated, err := t.Layout.Generate(random, valid)
		if err != nil {
			return suite{}, p.faulty(err)
		}
		all.given, all.lost = len(distinct(slices.Clone(all.cases))), generated.Lost
		all.cases = distinct(slices.Concat(t.Samples, t.texts(generated.Small), all.cases, t.texts(generated.Large)))
	}
	if t.Layout.HasQueries() && (!t.OnlyCases || t.OpenQueries) {
		if q, ok := t.Layout.ManyQueries(random, valid); ok {
			all.many = t.Layout.Text(q)
		}
	}
	if fault == nil && len(all.cases) == 0 {
		fault = p.faulty(message.New("no generated input is valid, so give some in Cases", "조건에 맞는 입력을 만들지 못했습니다. Cases에 직접 적어 주세요"))
	}
	return all, fault
}

// testable reports whether a generated or shrunk question may be asked.
func (p *Problem) testable(q format.Question) (bool, error) {
	err := p.task.violation(q)
	if _, panicked := errors.AsType[panicError](err); panicked {
		return false, p.failedOn("Valid", q, err)
	}
	return err == nil && (p.task.Testable == nil || p.task.Testable(q)), nil
}

func (t *Task) texts(questions []format.Question) []string {
	var texts []string
	for _, q := range questions {
		texts = append(texts, t.Layout.Text(q))
	}
	return texts
}

func distinct(texts []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(texts, func(text string) bool {
		words := strings.TrimSpace(text)
		defer func() { seen[words] = true }()
		return seen[words]
	})
}

// readCase reads one of Cases, which the author may have got wrong.
func (p *Problem) readCase(text string) (format.Question, error) {
	q, err := p.Read(strings.NewReader(text))
	if err != nil {
		return q, p.faulty(message.New("the case %q is no valid input: %v", "테스트 케이스 %q: 올바른 입력이 아닙니다. %v", message.Clip(text, quoted), err))
	}
	return q, nil
}

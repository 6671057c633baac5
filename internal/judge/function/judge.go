package function

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
)

// A Report is a program's, with the counterexample as a call. Accuracy is of the
// small cases, and efficiency of the large ones, which run only once all of those pass.
type Report struct {
	grading.Report
	Call                 Call
	Accuracy, Efficiency Score
}

// A Score counts the cases of one group that passed before the first failure.
type Score struct {
	Passed int `json:"passed"`
	Total  int `json:"total"`
	failed bool
}

// Judge grades the function. built runs the program's Text, as does any runner of options.Diagnose.
func (p *Program) Judge(built grading.Runner, options grading.Options) (report Report, err error) {
	var small, reached int
	progress, diagnose := options.Progress, options.Diagnose
	options.Source, options.Arrange = "", func(cases []string) { small = p.smallFirst(cases) }
	options.Progress = func(now grading.Progress) {
		if reached = now.Passed; progress != nil {
			progress(now)
		}
	}
	if diagnose != nil {
		options.Diagnose = func(found *grading.Report, passes func(grading.Runner) bool) {
			input := found.Input
			found.Input, _ = p.Encode(input) // it has been run
			diagnose(found, func(other grading.Runner) bool {
				found.Input = input
				// What another build returns is not the reader's result.
				apart := *p
				apart.returned = map[string]string{}
				return passes(apart.Runner(other))
			})
			if found.Input = input; found.SourceLine > p.Lines {
				found.SourceLine, found.Source = 0, ""
			}
		}
	}
	if report.Report, err = p.problem.Judge(p.Runner(built), options); err != nil {
		return report, err
	}
	isRejected := report.Verdict != grading.Accepted && report.Verdict != grading.Unjudged
	report.Accuracy = Score{min(report.Passed, small), small, isRejected && reached < small}
	report.Efficiency = Score{report.Passed - report.Accuracy.Passed, report.Total - small, isRejected && reached >= small}
	if report.Input == "" || !isRejected {
		return report, nil
	}
	report.Call, err = p.Show(report.Input, true)
	if report.Line > 0 { // the reason speaks of lines that the reader never printed
		report.Reason = cmp.Or(report.Call.Difference, report.Reason)
	}
	return report, err
}

// Scores states accuracy and efficiency, or nothing if the function was never judged.
func (r Report) Scores() []*message.Message {
	if r.Verdict == grading.CompileError || r.Verdict == grading.Unjudged {
		return nil
	}
	state := func(s Score) *message.Message {
		switch {
		case s.failed:
			return message.New("%v after %d of %d passed", "%[3]d개 중 %[2]d개 통과 후 %[1]v", grading.VerdictName(r.Verdict), s.Passed, s.Total)
		case s.Total == 0:
			return message.New("no cases", "테스트 없음")
		case s.Passed == 0:
			return message.New("not run", "실행하지 않음")
		}
		return message.New("%d of %d passed", "%[2]d개 중 %[1]d개 통과", s.Passed, s.Total)
	}
	return []*message.Message{
		message.New("Accuracy (small inputs): %v", "정확성(작은 입력): %v", state(r.Accuracy)),
		message.New("Efficiency (large inputs): %v", "효율성(큰 입력): %v", state(r.Efficiency)),
	}
}

// smallFirst moves the small cases to the front, and counts them. The samples and the
// first case are small, and so is a short case that is low in each of the problem's sizes.
func (f *Form) smallFirst(cases []string) int {
	const longestSmall = 2000
	t, sizes, largest := f.problem.Task(), make([][]int, len(cases)), map[int]float64{}
	for i, text := range cases {
		// The judge tells of a case that cannot be read.
		if q, err := f.problem.Read(strings.NewReader(text)); err == nil {
			sizes[i] = t.Layout.Size(q).Values
		}
		for axis, value := range sizes[i] {
			largest[axis] = max(largest[axis], math.Abs(float64(value)))
		}
	}
	var small, large []string
	for i, text := range cases {
		isSmall := len(text) <= longestSmall
		for axis, value := range sizes[i] {
			// Low is the root of the largest. Where that is itself tiny, as for a search, it is half, up to 10.
			isSmall = isSmall && math.Abs(float64(value)) <= max(math.Sqrt(largest[axis]), min(largest[axis]/2, 10))
		}
		if isSmall || i == 0 || slices.Contains(t.Samples, text) {
			small = append(small, text)
		} else {
			large = append(large, text)
		}
	}
	copy(cases, slices.Concat(small, large))
	return len(small)
}

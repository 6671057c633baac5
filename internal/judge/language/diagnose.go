package language

import (
	"context"
	"debug/elf"
	"regexp"
	"slices"

	"github.com/algonote/algonote/internal/judge/cause"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

// A checked build is this much slower and larger, or the fault goes unnamed.
const checkedCost = 4

// Diagnose looks for the cause of a rejection, by running other builds of the
// source on the counterexample. It changes no verdict, and nothing at all where
// those builds fail or show nothing.
func (p *Program) Diagnose(ctx context.Context, report *grading.Report, passes func(grading.Runner) bool) {
	switch {
	case p.plan.checked != nil:
		if !p.nameFault(ctx, report) {
			p.nameHugeArrays(report)
			p.trySynchronised(ctx, report, passes)
		}
	case p.plan.file == "main.py" && report.Verdict == grading.TimeLimit && !report.Endless:
		p.tryPyPy(ctx, report, passes)
	}
}

// Where each of a sanitizer's reports starts, or the library's before it aborts.
const faultStart = `(?m)^.*(?:: runtime error: |Assertion .* failed|terminate called|ERROR: AddressSanitizer: [^A])`

func (p *Program) nameFault(ctx context.Context, report *grading.Report) (found bool) {
	checked, err := p.plan.checked.carryOut(ctx, p.name, p.source, p.options)
	if err != nil {
		return false
	}
	defer checked.Close()
	if checked.complaint != nil {
		return false
	}
	contest := checked.contest
	contest.Memory, contest.LongStderr = checkedCost*contest.Memory, true
	if report.Verdict != grading.TimeLimit {
		contest.Time *= checkedCost
	}
	outcome, err := contest.Run(ctx, report.Input, 1<<20+2*len(report.Expected))
	starts := regexp.MustCompile(faultStart).FindAllStringIndex(outcome.Stderr, -1)
	if err != nil || starts == nil {
		return false
	}
	// A crash is explained by what ended the run, and anything else by the first fault.
	isCrash := report.Verdict == grading.RuntimeError && outcome.Ending != run.Finished
	text := outcome.Stderr[starts[len(starts)-1][0]:]
	if !isCrash && len(starts) > 1 {
		text = outcome.Stderr[starts[0][0]:starts[1][0]]
	}
	fault := cause.Of(text, "")
	// Its larger frames may fill a stack that the real program did not.
	isOwnDoing := fault.Kind == cause.Stack && (!isCrash || outcome.Memory > contest.Stack/2 && report.Memory < contest.Stack/2)
	if isOwnDoing || fault.Kind == cause.Unknown || fault.Kind == cause.Memory {
		return false
	}
	report.SourceLine, report.Source = p.blamed(text)
	if isCrash && fault.Kind != cause.Overflow {
		report.Reason = fault.Message()
	} else {
		report.Remark = message.New("A build with checks found a fault on this input: %v", "검사를 켜고 다시 실행하니 이 입력에서 오류가 나왔습니다. %v", fault.Message())
	}
	return true
}

// nameHugeArrays is for a program that the system refuses to load, which looks
// like any other crash.
func (p *Program) nameHugeArrays(report *grading.Report) {
	file, err := elf.Open(p.contest.Command[0])
	if err != nil {
		return
	}
	defer func() { _ = file.Close() }() // it was only read
	if zeroed := file.Section(".bss"); report.Verdict == grading.RuntimeError && zeroed != nil && zeroed.Size > uint64(p.contest.Memory) {
		report.AddRemark(message.New("The global arrays take %d MB, and the memory limit is %d MB",
			"전역 배열의 크기가 %d MB인데 메모리 제한은 %d MB입니다", zeroed.Size>>20, p.options.Megabytes))
	}
}

func (p *Program) trySynchronised(ctx context.Context, report *grading.Report, passes func(grading.Runner) bool) {
	synchronised := regexp.MustCompile(`sync_with_stdio\s*\([^()\n]*\)`).ReplaceAllString(p.source, "sync_with_stdio(true)")
	usesStdio := regexp.MustCompile(`\b(f?scanf|f?printf|f?gets|f?puts|getchar|putchar|fread|fwrite)\b`).MatchString(p.source)
	if synchronised != p.source && usesStdio && p.passesAs(ctx, p.plan, synchronised, passes) {
		report.Remark = cause.Named("unsynchronised streams").Text
	}
}

func (p *Program) tryPyPy(ctx context.Context, report *grading.Report, passes func(grading.Runner) bool) {
	pypy, err := planPythonOf("pypy3")
	switch {
	case err != nil:
		report.AddRemark(grading.PyPyUntried())
	case !slices.Equal(pypy.run, p.plan.run) && p.passesAs(ctx, pypy, p.source, passes):
		report.AddRemark(message.New("PyPy, which some judges offer, passes this input in time; the other cases were not tried with it",
			"PyPy로 실행하면 이 입력은 제한 시간 안에 통과합니다. 나머지 테스트는 PyPy로 실행해 보지 않았습니다"))
	}
}

func (p *Program) passesAs(ctx context.Context, plan plan, source string, passes func(grading.Runner) bool) bool {
	other, err := plan.carryOut(ctx, p.name, source, p.options)
	if err != nil {
		return false
	}
	defer other.Close()
	return passes(func(input string, outputLimit int) (run.Outcome, error) { return other.Run(ctx, input, outputLimit) })
}

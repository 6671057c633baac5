package function

import (
	"regexp"
	"strings"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

const (
	roomForPrints = 16 << 20
	keptPrints    = 2000 // characters
)

// A Program is a reader's source with a harness.
type Program struct {
	*Form
	Text  string // to be built as any other program is
	Lines int    // the reader's own

	// Misfit explains a compile error that is on none of those lines.
	Misfit *message.Message
	// Missing is nil, or says that the source has no solution at all.
	Missing *message.Message

	returned map[string]string // the harness's results, by input
}

// Attach adds the harness to a source.
func (f *Form) Attach(language grading.Language, source string) *Program {
	p := &Program{Form: f, Text: f.withHarness(language, source), Lines: strings.Count(source, "\n") + 1, returned: map[string]string{}}
	wanted := message.Plain(f.Signature(language))
	if language == grading.Java {
		wanted = message.New("%v in class Solution", "Solution 클래스 안의 %v", wanted)
	}
	p.Misfit = message.New("solution cannot be called. Check that the code is complete, and that the function is: %v",
		"solution을 호출할 수 없습니다. 코드가 중간에 끊기지 않았는지, 함수가 다음과 같은 꼴인지 확인하세요: %v", wanted)
	if (language == grading.CPP || language == grading.Go) && regexp.MustCompile(`(?m)^(?:\w+ +)?main *\(`).MatchString(source) {
		p.Misfit = message.New("remove main: the judge has its own, which calls %v", "main 함수를 지워 주세요. 채점기의 main이 다음 함수를 호출합니다: %v", wanted)
	}
	if !regexp.MustCompile(`\bsolution\b`).MatchString(source) {
		p.Missing = message.New("there is no function named solution. Write: %v", "solution 함수가 없습니다. 다음과 같은 꼴로 작성하세요: %v", wanted)
	}
	return p
}

// Runner makes a runner of the built Text take the problem's input and give its output.
func (p *Program) Runner(built grading.Runner) grading.Runner {
	return func(input string, outputLimit int) (run.Outcome, error) {
		if p.Missing != nil {
			return run.Outcome{Ending: run.Uncompiled, Reason: p.Missing}, nil
		}
		calls, err := p.Encode(input)
		if err != nil {
			return run.Outcome{}, err
		}
		outcome, err := built(calls, outputLimit+roomForPrints)
		if err != nil {
			return outcome, err
		}
		before, results, after, hasResults := cutResults(outcome.Output)
		outcome.Output, outcome.Prints, outcome.Stderr = "", message.Clip(before+after, keptPrints), withoutHarness(outcome.Stderr)
		if outcome.Line > p.Lines {
			outcome.Line, outcome.Source = 0, ""
		}
		switch {
		case outcome.Ending == run.Uncompiled && outcome.Line == 0, outcome.Ending == run.Finished && results == cannotCall:
			outcome.Ending, outcome.Reason = run.Uncompiled, p.Misfit
		case outcome.Ending == run.Flooded:
			outcome.Reason = message.New("the function printed or returned far too much", "디버깅 출력이 너무 많거나 반환값이 너무 큽니다")
		case outcome.Ending != run.Finished:
		case !hasResults || len(lines(results)) != strings.Count(calls, "\n"):
			outcome.Ending, outcome.Reason = run.Crashed, message.New("the program ended before solution had returned: use return, and neither exit nor read standard input",
				"solution이 값을 반환하기 전에 프로그램이 끝났습니다. exit를 부르거나 표준 입력을 읽지 말고, 답을 return으로 반환하세요")
		default:
			p.returned[input] = results
			if outcome.Output, outcome.Reason = p.print(results); outcome.Reason != nil {
				outcome.Ending = run.Mistyped
			}
		}
		return outcome, nil
	}
}

func cutResults(output string) (before, results, after string, found bool) {
	start := strings.LastIndex(output, resultsStart)
	if start < 0 {
		return output, "", "", false
	}
	results, after, found = strings.Cut(output[start+len(resultsStart):], resultsEnd)
	return output[:start], results, after, found
}

// lines splits the harness's results. On Windows they may end in CRLF.
func lines(results string) []string {
	return strings.FieldsFunc(results, func(r rune) bool { return r == '\n' || r == '\r' })
}

// print returns the output of a program that had found these results, or why they are none.
func (f *Form) print(results string) (output string, fault *message.Message) {
	output = format.Collect(func(w *format.Writer) {
		for i, line := range lines(results) {
			values, fits := decode(line, grading.ResultTypes(f.problem))
			if !fits {
				fault = f.mistyped(line)
				return
			}
			if grading.PrintResults(f.problem, w, i, values) != nil {
				fault = message.New("the result cannot be an answer to this problem", "반환값이 이 문제의 답이 될 수 없는 값입니다")
				return
			}
		}
	})
	return output, fault
}

func (f *Form) mistyped(line string) *message.Message {
	switch got := spaced(message.Clip(line, 40)); {
	case line == "null":
		return message.New("solution returned nothing. Give the answer with return, since printing it does not count",
			"solution이 아무 값도 반환하지 않았습니다. 답은 출력하지 말고 return으로 반환하세요")
	case isInteger(line) && len(f.results) == 1 && f.results[0].kind == long && f.results[0].depth == 0:
		return message.New("the result %s is out of the range of any answer", "반환값(%s)이 답이 될 수 있는 범위를 벗어났습니다", got)
	default:
		return message.New("the result has the wrong type or length. Expected: %v. Got: %s", "반환값의 타입이나 길이가 맞지 않습니다. 반환해야 하는 것은 %v, 반환한 값은 %s입니다", f.returns(), got)
	}
}

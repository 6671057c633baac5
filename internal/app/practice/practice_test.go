package practice

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/judge/problem"
)

func fibonacci(n int) int {
	a, b := 0, 1
	for range n {
		a, b = b, a+b
	}
	return a
}

var fib = problem.New(problem.Spec{
	Name: "fib", Title: `a<b "*c*"`, Input: []problem.Shape{problem.Int("n", 1, 40).Reads(1, 50)}, Solution: fibonacci,
	Statement: "Find it.\n\n\t\t## 입력\n\t\tn\n\n\t\t```\n\t\t# kept\n\t\t```", Samples: []string{"10"}, Hints: []string{"one", "two"},
})

// A fake stands for the page. Its program is the plain recursion, unless run says otherwise.
type fake struct {
	run         func(n int) Run
	explanation *Explanation
	inexact     bool
}

func number(input string) int {
	n, _ := strconv.Atoi(strings.TrimSpace(input))
	return n
}

func prints(answer int) Run {
	return Run{Ending: Ending{Status: "finished"}, Output: fmt.Sprintln(answer)}
}

func (f fake) Run(input string, _ Limits) Run { return f.run(number(input)) }
func (f fake) Explain(string) *Explanation    { return f.explanation }
func (fake) Progress(grading.Progress)        {}

func (f fake) Trace(input string, mostCalls int, _ bool) Trace {
	t := Trace{Ending: Ending{Status: "finished"}, Events: []Event{{Kind: "enter", Name: "read"}, {Kind: "leave"}}}
	counts := Function{Name: "f"}
	var call func(n, depth int)
	call = func(n, depth int) {
		if t.Capped = counts.Calls == mostCalls; t.Capped {
			return
		}
		counts.Calls, counts.Depth = counts.Calls+1, max(counts.Depth, depth)
		t.Events = append(t.Events, Event{Kind: "enter", Name: "f", Args: []string{strconv.Itoa(n)}, Exact: !f.inexact})
		if n > 1 {
			call(n-1, depth+1)
			call(n-2, depth+1)
		}
		t.Events = append(t.Events, Event{Kind: "leave", Value: strconv.Itoa(fibonacci(n))})
	}
	call(number(input), 1)
	t.Functions = []Function{{"read", 1, 1}, counts}
	return t
}

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if absent, negated := strings.CutPrefix(part, "!"); strings.Contains(text, absent) == negated {
			t.Errorf("want %q in %.1500s", part, text)
		}
	}
}

func TestStatementKeepsItsTitleAsTextAndComputesItsSamples(t *testing.T) {
	text, err := Markdown(fib, "00ff")
	if err != nil {
		t.Fatal(err)
	}
	says(t, text, `data-problem="fib"`, `data-program="00ff"`, "!a<b", "a&#60;b &#34;&#42;c",
		"<strong>입력</strong>", "!## 입력", "\n```\n# kept\n```", "```\n55\n```", "힌트 2", "func(n int) int")
	if _, err := Markdown(nil, ""); err == nil {
		t.Error("a missing problem was stated")
	}
}

func TestVerdicts(t *testing.T) {
	from := func(first int, bad Run) func(int) Run {
		return func(n int) Run {
			if n >= first {
				return bad
			}
			return prints(fibonacci(n))
		}
	}
	ends := func(status string) Run { return Run{Ending: Ending{Status: status}} }
	for name, c := range map[string]struct {
		reader fake
		want   Reply
		shows  string
	}{
		"right":    {fake{run: from(99, Run{})}, Reply{Verdict: "accepted"}, "맞았습니다"},
		"wrong":    {fake{run: from(7, prints(0))}, Reply{Verdict: "wrong-answer", Input: "7\n"}, "13"},
		"endless":  {fake{run: from(1, ends("timeout"))}, Reply{Verdict: "time-limit", Input: "10\n"}, "시간 초과"},
		"memory":   {fake{run: from(1, ends("memory"))}, Reply{Verdict: "memory-limit", Input: "10\n"}, "512 MB"},
		"key":      {fake{run: from(3, Run{Ending: Ending{Status: "crashed", Sign: "KeyError: 3", Stderr: `File "main.py", line 2`}})}, Reply{Verdict: "runtime-error", Input: "3\n", Line: 2}, "없는 키"},
		"flood":    {fake{run: from(1, ends("flooded"))}, Reply{Verdict: "output-limit", Input: "1\n"}, "출력"},
		"crash":    {fake{run: from(3, Run{Ending: Ending{Status: "crashed", Sign: "stack overflow", Line: 2}})}, Reply{Verdict: "runtime-error", Input: "3\n", Line: 2}, "second"},
		"too deep": {fake{run: from(30, Run{Ending: Ending{Status: "unjudged", Cause: "깊이"}})}, Reply{Verdict: "unjudged"}, "!반례"},
		"overflow": {fake{run: from(7, prints(0)), explanation: &Explanation{Ending{Sign: "integer overflow", Line: 1}, false}}, Reply{Verdict: "wrong-answer", Input: "7\n", Line: 1}, "오버플로"},
		"near the limit": {
			fake{run: from(7, Run{Ending: Ending{Status: "unjudged", Cause: "가깝습니다."}}), explanation: &Explanation{Ending{Sign: "output was flushed", Line: 1}, false}},
			Reply{Verdict: "unjudged", Line: 1}, "endl",
		},
		"32 bits": {fake{run: from(7, prints(0)), explanation: &Explanation{Ending{Cause: "size_t", Line: 1}, true}}, Reply{Verdict: "unjudged", Line: 1}, "size_t"},
	} {
		got, err := Answer(fib, nil, Request{Kind: "judge", Language: grading.Python, Source: "first\nsecond"}, c.reader)
		says(t, got.Figure, c.shows)
		if got.Figure = ""; err != nil || got != c.want {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, c.want)
		}
	}
}

func TestOwnInputIsComparedOrRefused(t *testing.T) {
	compare := func(input, output string) (Reply, error) {
		return Answer(fib, nil, Request{Kind: "run", Input: input}, fake{run: func(int) Run { return Run{Ending: Ending{Status: "finished"}, Output: output} }})
	}
	if got, _ := compare("10\r\n", "55 "); got != (Reply{Expected: "55\n"}) {
		t.Errorf("a right output gave %+v", got)
	}
	if got, _ := compare("10", "54"); got.Reason == "" {
		t.Error("a wrong output passed")
	}
	for _, input := range []string{"41", "51"} { // the first can be read, but is outside the statement
		if _, err := compare(input, "165580141"); err == nil {
			t.Errorf("%s is past the limit, and was answered", input)
		}
	}
}

func TestAFailingReferenceIsNotShownToTheStudent(t *testing.T) {
	broken := problem.New(problem.Spec{Name: "broken", Input: []problem.Shape{problem.Int("n", 1, 9)}, Solution: func(int) int { panic("secret") }})
	for _, kind := range []string{"judge", "run"} {
		_, err := Answer(broken, nil, Request{Kind: kind, Input: "1"}, fake{run: prints})
		says(t, fmt.Sprint(err), "출제자에게", "!secret")
	}
}

// A recording stands for a program that made the same calls on every input.
type recording struct {
	fake
	trace Trace
}

func (r recording) Trace(string, int, bool) Trace { return r.trace }

func TestRecursionClaimsOnlyWhatWasSeen(t *testing.T) {
	enter, leave := Event{Kind: "enter", Name: "f", Args: []string{"1"}, Exact: true}, Event{Kind: "leave"}
	gives := func(value string) Event { return Event{Kind: "leave", Value: value} }
	draw := func(source string, ending Ending, events ...Event) string {
		reader := recording{trace: Trace{Ending: ending, Functions: []Function{{"f", 2, 2}}, Events: events}}
		reply, err := Answer(fib, nil, Request{Kind: "recursion", Language: grading.Python, Source: source}, reader)
		if err != nil {
			t.Fatal(err)
		}
		return reply.Figure
	}
	finished := Ending{Status: "finished"}
	says(t, draw("", Ending{Status: "crashed", Sign: "RecursionError"}, enter, leave, leave), "깊이 제한", "!out of range")
	says(t, draw("", finished, enter, gives("3"), enter, gives("3")), "그중 1번", "!캐시")
	says(t, draw("", finished, enter, gives("3"), enter, gives("4")), "!그중", "!앞서 한 호출")
	says(t, draw("", finished, enter, leave, enter, leave), "!그중", "!앞서 한 호출")
	says(t, draw("@functools.cache", finished, enter, leave), "캐시가 대신 답한 호출")
}

func TestRecursionCountsTheReadersCalls(t *testing.T) {
	draw := func(ladder *Ladder, input string, reader fake) string {
		reply, err := Answer(fib, ladder, Request{Kind: "recursion", Input: input}, reader)
		if err != nil {
			t.Fatal(err)
		}
		return reply.Figure
	}
	ladder := &Ladder{Axis: "n", Sizes: []int{1, 5, 10}, Drawn: 5, Input: strconv.Itoa,
		Taught: []Way{{"표", func(n int) {
			for range n {
				trace.Current().Enter()
				trace.Current().Leave()
			}
		}}}}
	says(t, draw(ladder, "", fake{}), "f 호출은 15번", "그중 9번", "내 프로그램 177번, 표 10번", "!read")
	says(t, draw(ladder, "", fake{inexact: true}), "f 호출은 15번", "!그중", "!앞서 한 호출")
	says(t, draw(ladder, "30", fake{}), "처음 3,000번만")
	says(t, draw(ladder, "200", fake{}), "그 위의 호출 40번만")
	says(t, draw(nil, "", fake{}), "f 호출은 9번", "n = 10일 때는 내 프로그램 177번입니다")
}

package practice

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/judge/grading"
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
	Name: "fib", Title: `a<b "*c*"`, Input: []problem.Shape{problem.Int("n", 1, 40)}, Solution: fibonacci,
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

func (f fake) Run(input string, _ int) Run { return f.run(number(input)) }
func (f fake) Explain(string) *Explanation { return f.explanation }
func (fake) Progress(grading.Progress)     {}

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
		t.Events = append(t.Events, Event{Kind: "leave"})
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
	says(t, text, `data-problem="fib"`, `data-program="00ff"`, `data-seconds-python="8"`, "!a<b", "a&#60;b &#34;&#42;c",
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
		"flood":    {fake{run: from(1, ends("flooded"))}, Reply{Verdict: "output-limit", Input: "1\n"}, "출력"},
		"crash":    {fake{run: from(3, Run{Ending: Ending{"crashed", "원인", 2}})}, Reply{Verdict: "runtime-error", Input: "3\n", Line: 2}, "second"},
		"too deep": {fake{run: from(30, Run{Ending: Ending{"unjudged", "깊이", 0}})}, Reply{Verdict: "unjudged"}, "!반례"},
		"overflow": {fake{run: from(7, prints(0)), explanation: &Explanation{"오버플로", 1, false}}, Reply{Verdict: "wrong-answer", Input: "7\n", Line: 1}, "오버플로"},
		"32 bits":  {fake{run: from(7, prints(0)), explanation: &Explanation{"size_t", 1, true}}, Reply{Verdict: "unjudged"}, "size_t"},
	} {
		got, err := Answer(fib, nil, Request{Kind: "judge", Source: "first\nsecond"}, c.reader)
		says(t, got.Figure, c.shows)
		if got.Figure = ""; err != nil || got != c.want {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, c.want)
		}
	}
}

func TestOwnInputIsComparedOrRefused(t *testing.T) {
	compare := func(input, output string) (Reply, error) {
		return Answer(fib, nil, Request{Kind: "compare", Input: input, Output: output}, nil)
	}
	if got, _ := compare("10\r\n", "55 "); got != (Reply{Expected: "55\n"}) {
		t.Errorf("a right output gave %+v", got)
	}
	if got, _ := compare("10", "54"); got.Reason == "" {
		t.Error("a wrong output passed")
	}
	if _, err := compare("41", "0"); err == nil {
		t.Error("an input past the limit was answered")
	}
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
		Taught: []Way{{"표", func(n int) (int, error) { return n, nil }}}}
	says(t, draw(ladder, "", fake{}), "f 호출은 15번", "그중 9번", "내 프로그램 177번, 표 10번", "!read")
	says(t, draw(ladder, "", fake{inexact: true}), "f 호출은 15번", "!그중", "!앞서 한 호출")
	says(t, draw(ladder, "30", fake{}), "처음 3,000번만")
	says(t, draw(ladder, "200", fake{}), "그 위의 호출 40번만")
	says(t, draw(nil, "", fake{}), "f 호출은 9번", "n = 10일 때는 내 프로그램 177번입니다")
}

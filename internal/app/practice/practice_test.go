package practice

import (
	"fmt"
	"reflect"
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

func (fake) Count(input string) Count {
	n, counted := number(input), Count{Ending: Ending{Status: "finished"}}
	if n > 20 {
		counted.Stopped = "steps"
	}
	counted.Functions = []Function{{"main", 1, 1}, {"read", 1, 1}, {"f", 2*fibonacci(n+1) - 1, n}}
	return counted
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
			Reply{Verdict: "unjudged", Input: "10\n", Line: 1}, "endl",
		},
		"32 bits": {fake{run: from(7, prints(0)), explanation: &Explanation{Ending{Cause: "size_t", Line: 1}, true}}, Reply{Verdict: "unjudged", Input: "7\n", Line: 1}, "size_t"},
	} {
		got, err := Answer(fib, nil, Request{Kind: "judge", Language: grading.Python, Source: "first\nsecond"}, c.reader)
		says(t, got.Figure, c.shows)
		if got.Figure = ""; err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, c.want)
		}
	}
}

func TestOwnInputIsComparedOrRefused(t *testing.T) {
	compare := func(input, output string) (Reply, error) {
		return Answer(fib, nil, Request{Kind: "run", Input: input}, fake{run: func(int) Run { return Run{Ending: Ending{Status: "finished"}, Output: output} }})
	}
	if got, _ := compare("10\r\n", "55 "); !reflect.DeepEqual(got, Reply{Expected: "55\n"}) {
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

func TestStepRunsTheGivenInputOrASmallOne(t *testing.T) {
	reader := fake{run: func(int) Run { return prints(7) }}
	for input, want := range map[string]string{"": "3\n", "10": "55\n"} {
		reply, err := Answer(fib, nil, Request{Kind: "step", Input: input}, reader)
		if err != nil || reply.Expected != want || reply.Reason == "" {
			t.Errorf("%q: got %+v, %v; want %q and a reason", input, reply, err, want)
		}
	}
}

func TestGrowthCountsTheReadersCalls(t *testing.T) {
	draw := func(ladder *Ladder) string {
		reply, err := Answer(fib, ladder, Request{Kind: "growth"}, fake{})
		if err != nil {
			t.Fatal(err)
		}
		return reply.Figure
	}
	ladder := &Ladder{Axis: "n", Sizes: []int{1, 5, 10, 30}, Drawn: 5, Input: strconv.Itoa,
		Taught: []Way{{"표", func(n int) {
			for range n {
				trace.Current().Enter()
				trace.Current().Leave()
			}
		}}}}
	says(t, draw(ladder), "내 프로그램 177번, 표 10번", "n = 30부터는 세지 못했습니다")
	says(t, draw(nil), "n = 10일 때는 내 프로그램 177번입니다")
}

package function_test

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/judge/function"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/internal/judge/programtest"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/judge/problem"
)

var files = map[grading.Language]string{"python": "echo.py", "js": "echo.js", "cpp": "echo.cpp", "java": "Solution.java", "go": "echo.go"}

func formOf(t *testing.T, p *problem.Problem) *function.Form {
	t.Helper()
	form, err := function.Of(p)
	if err != nil {
		t.Fatal(err)
	}
	return form
}

func build(t *testing.T, p *problem.Problem, key grading.Language, source string) (*function.Program, grading.Runner) {
	program := formOf(t, p).Attach(key, source)
	text := language.Source{Name: files[key], Content: []byte(program.Text)}
	return program, programtest.Build(t, p, text, programtest.Limits(p, text)).Alone
}

type turn struct {
	time int
	side string
}

type command struct {
	name string
	key  int
	word string
}

const echoed = `2
-7 -9223372036854775807
a "b"  \가,]
3
9007199254740993 -1 0
a" 가 \
1 -2
3 4
5 6
#.
..
##
1
2 3
4 5 6
4000000000 L
0 D
1 L
put 5 a
clear
put -1 ]
8 9223372036854775807
a
1
7
a
0 0
.#
9
1 D
clear
`

// echo has every kind of argument and of result.
func echo() *problem.Problem {
	const letters, most = `ab"\가,]`, 1<<63 - 1
	return grading.New(problem.Spec{
		Name: "echo", Samples: []string{echoed},
		Input: []problem.Shape{problem.Tests(problem.Int("T", 1, 2),
			problem.Line(problem.Int("small", -9, 9), problem.Int("wide", -most, most)),
			problem.Text("text", 1, 20, letters),
			problem.Int("n", 1, 3),
			problem.List("n", problem.Int("values", -1, "n << 52")),
			problem.List("n", problem.Word("words", 1, 2, letters)),
			problem.Grid("n", 2, problem.Int("grid", "small", 9).Reads(-9, 9)),
			problem.Letters("n", 2, "maze", "#."),
			problem.Triangle("n", problem.Int("triangle", 0, 9)),
			problem.Rows("n", problem.Int("time", 0, 4_000_000_000), problem.OneOf("side", "L", "D")),
			problem.Commands("n", problem.Command("put", problem.Int("key", -9, 9), problem.Word("word", 1, 1, letters)), problem.Command("clear")),
		)},
		Solution: func(small, wide int, text string, values []int, words []string, grid [][]int, maze []string, triangle [][]int, rows []turn, commands []command) (
			int, string, []int, []string, [][]int, float64, []bool) {
			words = append(words, maze...)
			for _, row := range rows {
				values, words = append(values, row.time), append(words, row.side)
			}
			for _, row := range commands {
				values, words = append(values, row.key), append(words, row.name+row.word)
			}
			return wide, text, values, words, append(grid, triangle...), float64(small) / 8, []bool{small < 0, true}
		},
	})
}

func TestEveryKindOfValueComesBack(t *testing.T) {
	for key, file := range files {
		t.Run(string(key), func(t *testing.T) {
			source, _ := os.ReadFile("testdata/" + file)
			program, built := build(t, echo(), key, strings.TrimSpace(string(source)))
			outcome, err := program.Runner(built)(echoed, 0)
			call, _ := program.Show(echoed, true)
			if err != nil || outcome.Ending != run.Finished || outcome.Prints != "debugging -7\ndebugging 8\n" || call.Returned != call.Expected ||
				!strings.HasPrefix(call.Returned, `[-9223372036854775807, "a \"b\"  \\가,]", [9007199254740993, -1, 0, 4000000000,`) {
				t.Errorf("%v\n%+v\n%+v", err, outcome, call)
			}
		})
	}
}

func TestStartersCompileAndReturnTheRightTypes(t *testing.T) {
	pairs := grading.New(problem.Spec{
		Name: "pairs", Samples: []string{"0\n1 2"},
		Input:    []problem.Shape{problem.Int("n", 0, 1), problem.Rows("n", problem.Int("a", 0, 1), problem.Int("b", 0, 1)), problem.Line(problem.Int("from", 1, 2), problem.Int("값", 1, 2))},
		Solution: func([][2]int, int, int) ([]int, []int) { return nil, nil },
	})
	for key := range files {
		for _, p := range []*problem.Problem{echo(), pairs} {
			t.Run(string(key)+"/"+p.Name, func(t *testing.T) {
				program, built := build(t, p, key, formOf(t, p).Starter(key))
				if outcome, err := program.Runner(built)(p.Task().Samples[0], 0); err != nil || outcome.Ending != run.Finished {
					t.Errorf("%v %+v\n%s", err, outcome, program.Starter(key))
				}
			})
		}
	}
}

func TestEveryProblemOfTheBookHasAFunctionOrSaysWhyNot(t *testing.T) {
	for _, p := range judge.Problems() {
		form, err := function.Of(p)
		if err != nil {
			if t.Log(p.Key(), err); !strings.Contains(err.Error(), "has no function form: ") {
				t.Fail()
			}
			continue
		}
		d, err := form.Describe(error.Error)
		if err != nil || len(d.Starters) != len(files) || len(d.Samples) == 0 {
			t.Errorf("%s: %v %+v", p.Key(), err, d)
		}
		for _, input := range p.Task().Samples {
			program := form.Attach(grading.Python, d.Starters[grading.Python])
			call, _ := program.Show(input, true)
			outcome, err := program.Runner(returning(strings.NewReplacer(",\n  ", ",", ", ", ",").Replace(call.Expected)))(input, 0)
			q, _ := p.Read(strings.NewReader(input))
			if reason, _ := form.Compare(q, outcome.Output); err != nil || outcome.Ending != run.Finished || reason != nil {
				t.Errorf("%s: %v %v %+v", p.Key(), err, reason, outcome)
			}
		}
	}
}

// returning stands for a built program.
func returning(results string) grading.Runner {
	return func(string, int) (run.Outcome, error) {
		return run.Outcome{Output: "\x02algonote\x02" + results + "\x03"}, nil
	}
}

func TestAProblemWithNoNaturalFunctionSaysWhy(t *testing.T) {
	custom := problem.Custom(problem.Int("n", 1, 2), func(text string) (string, error) { return text, nil }, func(*rand.Rand, int) string { return "a" })
	for why, spec := range map[string]problem.Spec{
		"a format of its own": {Input: []problem.Shape{custom}, Solution: func(string) int { return 0 }},
		"not made of numbers": {Input: []problem.Shape{problem.Int("n", 1, 2)}, Solution: func(int) os.FileMode { return 0 }},
	} {
		spec.Name = "odd"
		if _, err := function.Of(grading.New(spec)); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%s: %v", why, err)
		}
	}
}

func TestAResultMustHaveTheAnswersTypeAndShape(t *testing.T) {
	p := grading.New(problem.Spec{
		Name: "rows", Input: []problem.Shape{problem.Int("n", 1, 1)},
		Solution: func(int) ([][]int, [2]string) { return [][]int{{1, 2}, {3}}, [2]string{"a b", "7"} },
	})
	for results, want := range map[string]string{
		`[[[1,2],[3]],["a b","7"]]`:        "passed",
		`[[[1,2],[3]],["a\u0020b",7]]`:     "passed",
		`[[[1],[2,3]],["a b","7"]]`:        "length of the result[0][0] differs: expected 2, got 1",
		`[[[1,2],[3]],["a","7"]]`:          `differs at [1][0]: expected "a b", got "a"`,
		`[[[1,2],[3.0]],["a b","7"]]`:      "wrong type",
		`[[[1,2],["3"]],["a b","7"]]`:      "wrong type",
		`[[[1,2],null],["a b","7"]]`:       "wrong type",
		`[[[1,2],[3]],["a b","7",""]]`:     "wrong type or length",
		`[[[1,2],[3]]]`:                    "wrong type or length",
		`[[[1,2],[3]],["a b","7"],0]`:      "wrong type or length",
		`null`:                             "returned nothing",
		"[[[1,2],[3]],[\"a b\",\"7\"]]\n1": "ended before",
	} {
		report, err := formOf(t, p).Attach(grading.Python, "solution").Judge(returning(results), grading.Options{})
		if err != nil || !strings.Contains(report.Reason.Error(), want) {
			t.Errorf("%s: %v %v", results, err, report.Reason)
		}
	}
}

func TestFaultsAreToldOfTheReadersOwnLines(t *testing.T) {
	p := grading.New(problem.Spec{Name: "twice", Input: []problem.Shape{problem.Int("n", 1, 1)}, Solution: func(n int) int { return 2 * n }})
	for _, c := range []struct {
		key     grading.Language
		source  string
		verdict grading.Verdict
		line    int
		reason  string
	}{
		{"python", "def solve(n): return 2", grading.CompileError, 0, "no function named solution. Write: def solution(n)"},
		{"python", "def solution(n, m): return 2", grading.CompileError, 0, "cannot be called"},
		{"python", "def solution(n):\n    print(2)", grading.WrongAnswer, 0, "returned nothing"},
		{"python", "def solution(n):\n    return n + ''", grading.RuntimeError, 2, "wrong type"},
		{"python", "def solution(n):\n    print(2); exit()", grading.RuntimeError, 0, "ended before"},
		{"js", "function solution(n) {\n  return n.a.b }", grading.RuntimeError, 2, "null"},
		{"go", "package main\nfunc solution(n int) int {\n return []int{}[n] }", grading.RuntimeError, 3, "out of range"},
		{"go", "package main\nfunc solution(n string) int { return 2 }", grading.CompileError, 0, "func solution(n int) int"},
		{"cpp", "int solution(int n) { return 2; }\nint main() {}", grading.CompileError, 0, "remove main"},
		{"java", "class Solution {\n int solution(int n) { return 2 / (n - 1); } }", grading.RuntimeError, 2, "zero"},
	} {
		program, built := build(t, p, c.key, c.source)
		report, err := program.Judge(built, grading.Options{})
		showsHarness := strings.Contains(report.Stderr, "<string>") || strings.Contains(report.Stderr, "Main.main") || strings.Contains(report.Stderr, "lgonoteHarness")
		if err != nil || report.Verdict != c.verdict || report.SourceLine != c.line || !strings.Contains(report.Reason.Error(), c.reason) || showsHarness {
			t.Errorf("%s\n%v %s %d %v\n%s", c.source, err, report.Verdict, report.SourceLine, report.Reason, report.Stderr)
		}
	}
}

func TestASlowFunctionKeepsItsAccuracy(t *testing.T) {
	p := grading.New(problem.Spec{
		Name: "one", Input: []problem.Shape{problem.Int("n", 1, 10_000)}, Solution: func(int) int { return 1 },
		Cases: func(*rand.Rand) []string { return []string{"1", "500", "10000", "2", "100"} }, OnlyCases: true,
	})
	report, err := formOf(t, p).Attach(grading.Python, "solution").Judge(func(calls string, limit int) (run.Outcome, error) {
		if calls == "[10000]\n" {
			return run.Outcome{Ending: run.TimedOut}, nil
		}
		return returning("1")(calls, limit)
	}, grading.Options{})
	if scores := report.Scores(); err != nil || report.Call.Text != "solution(10000)" ||
		!strings.HasSuffix(scores[0].Error(), ": 3 of 3 passed") || !strings.HasSuffix(scores[1].Error(), ": time limit after 1 of 2 passed") {
		t.Errorf("%v %v %+v", err, scores, report.Call)
	}
}

package problems

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/statement"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

// TestProblem holds every problem to the same rules. ONLY=NUMBER narrows it to
// one. -short leaves out the programs and the right functions and, unless ONLY
// names it, all that would make a problem's megabytes of cases again.
func TestProblem(t *testing.T) {
	for _, e := range catalogue {
		t.Run(strconv.Itoa(e.number), func(t *testing.T) {
			skipUnlessChosen(t, strconv.Itoa(e.number))
			t.Parallel()
			d := e.define()
			p := d.Problem()
			if err := p.Err(); err != nil || p.Number != e.number {
				t.Fatalf("the folder holds problem %d: %v", p.Number, err)
			}
			t.Run("texts", func(t *testing.T) { checkTexts(t, p) })
			t.Run("samples", func(t *testing.T) { checkSamples(t, p) })
			if testing.Short() && os.Getenv("ONLY") == "" && isBulky(t, p) {
				return
			}
			t.Run("cases", func(t *testing.T) { checkCases(t, p) })
			t.Run("shrinking", func(t *testing.T) { checkShrinking(t, p) })
			checkFunctions(t, d)
			checkPrograms(t, p)
		})
	}
}

func skipUnlessChosen(t *testing.T, number string) {
	if only := strings.Fields(os.Getenv("ONLY")); len(only) > 0 && !slices.Contains(only, number) {
		t.SkipNow()
	}
}

func find(t testing.TB, name string) *problem.Problem {
	t.Helper()
	p, err := grading.Find(Candidates(name), name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAnUnknownNumberIsNotFound(t *testing.T) {
	if _, err := grading.Find(Candidates("999"), "999"); err == nil {
		t.Error("found problem 999")
	}
}

func checkTexts(t *testing.T, p *problem.Problem) {
	s, err := statement.Of(p)
	if err != nil {
		t.Fatal(err)
	}
	for text, headings := range map[string][2]string{s.Statement: {"## 입력", "## 출력"}, s.English.Statement: {"## Input", "## Output"}} {
		if strings.Count(text, "## ") != 2 || !strings.Contains(text, headings[0]) || !strings.Contains(text, headings[1]) {
			t.Errorf("a statement needs the sections %q: %q", headings, text)
		}
	}
	if s.English.Statement == s.Statement || len(s.Samples) == 0 || len(s.Hints) < 2 || len(s.Hints) > 3 {
		t.Errorf("it needs a statement in English, a sample and two or three hints: %+v", s)
	}
	if _, err := os.Stat(p.Key() + "/explanation.md"); err != nil {
		t.Error(err)
	}
	if find(t, p.Name).Number != p.Number || find(t, p.Key()).Name != p.Name {
		t.Errorf("it is not the only problem named %s", p.Name)
	}
}

// A sample's output was worked out without the solver.
type sample struct{ file, input, output string }

func checkSamples(t *testing.T, p *problem.Problem) {
	read := func(file string) string {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	files, _ := filepath.Glob(fmt.Sprint(p.Number, "/*/*.in"))
	for _, file := range files {
		s := sample{file, read(file), read(strings.TrimSuffix(file, ".in") + ".out")}
		if p.Task().Check != nil { // the solver may give another of the right outputs
			own, reason, err := compare(p, s.input, s.output)
			if s.output = own; reason != nil || err != nil {
				t.Errorf("%s: its output is rejected: %v, %v", file, reason, err)
			}
		}
		checkAsPeopleSaveIt(t, p, s)
		checkDamaged(t, p, s)
	}
}

func compare(p *problem.Problem, input, output string) (expected string, reason *problem.Message, err error) {
	q, err := p.Read(strings.NewReader(input))
	if err != nil {
		return "", nil, err
	}
	return p.Compare(q, output)
}

func casesOf(t testing.TB, p *problem.Problem, seed uint64) []string {
	t.Helper()
	cases, many, err := p.Cases(seed)
	if err != nil {
		t.Fatal(err)
	}
	if many != "" {
		return append(cases, many)
	}
	return cases
}

func isBulky(t *testing.T, p *problem.Problem) bool {
	return slices.ContainsFunc(casesOf(t, p, 1), func(text string) bool { return len(text) > 200_000 })
}

// checkCases takes another seed than Verify does.
func checkCases(t *testing.T, p *problem.Problem) {
	for _, text := range casesOf(t, p, 1) {
		if q, err := p.Read(strings.NewReader(text)); err != nil || p.Task().Layout.Text(q) != text {
			t.Errorf("%v on %.100s", err, text)
		}
	}
}

// checkShrinking lets a program crash at random. Solve refuses an invalid input.
func checkShrinking(t *testing.T, p *problem.Problem) {
	random := rand.New(rand.NewPCG(3, 0))
	for range 3 {
		passing, failing := setter.Between(random, 2, 6), map[string]bool{}
		report, err := p.Judge(func(input string, _ int) (run.Outcome, error) {
			if passing--; passing == 0 || passing < 0 && random.IntN(4) == 0 {
				failing[input] = true
				return run.Outcome{Ending: run.Crashed}, nil
			}
			output, err := solve(p, strings.NewReader(input))
			return run.Outcome{Output: output}, err
		}, grading.Options{})
		if err != nil || !failing[report.Input] {
			t.Errorf("shrank to %q, which passes; %v", report.Input, err)
		}
	}
}

//go:build unix

package judge

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/judge/problem"
)

func TestGradeAcceptsRightSolutions(t *testing.T) {
	for name := range rightSolutions() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if r := gradesOf(t, "grade", name)[0]; r.Verdict != problem.Accepted || r.Passed != r.Total || r.Total < 10 {
				t.Errorf("%s after %d of %d: %s on\n%.200s", r.Verdict, r.Passed, r.Total, r.Reason.Error(), r.Input)
			}
		})
	}
}

var (
	hangul   = regexp.MustCompile(`\p{Hangul}`)
	unstable = regexp.MustCompile(`0x[0-9a-f]{4}|\.go:|%!`)
)

func TestGradeRejectsMistakesWithSmallCounterexamples(t *testing.T) {
	for name, m := range allMistakes() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := gradesOf(t, "grade", name)[0]
			t.Logf("%s: %s\n%.200s", r.Verdict, r.Reason.Korean(), r.Input)
			if r.Verdict != m.verdict || !strings.Contains(r.Reason.Error(), m.reason) {
				t.Errorf("got %s (%s), want %s (%s)", r.Verdict, r.Reason.Error(), m.verdict, m.reason)
			}
			if !hangul.MatchString(r.Reason.Korean()) || unstable.MatchString(r.Reason.Korean()+r.Reason.Error()) {
				t.Errorf("unfit reasons: %q, %q", r.Reason.Korean(), r.Reason.Error())
			}
			if r.Input != m.input {
				t.Errorf("want the input %q", m.input)
			}
		})
	}
}

func TestGradeGivesTheSameReportEveryTime(t *testing.T) {
	for _, name := range []string{"the far pair merges", "late recursion", "counters are not reset"} {
		if first, second := gradesOf(t, "grade", name)[0], gradesOf(t, "grade", name)[0]; first.Input != second.Input ||
			first.Actual != second.Actual || first.Reason.Korean() != second.Reason.Korean() {
			t.Errorf("%s: %+v, then %+v", name, first, second)
		}
	}
}

func TestGradeFindsItsCallAgain(t *testing.T) {
	for name, want := range map[string][]string{
		"closures in a loop":       {"1\n3\n", "1\n5\n", "1\n8\n"},
		"a branch on a report":     {"1\n4\n", "1\n5\n"},
		"functions from a map":     {"", "1\n1\n", "1\n2\n"},
		"no drawing from a worker": {""},
	} {
		t.Setenv("GONB_PIPE", "pipe")
		t.Setenv("GONB_PIPE_BACK", "pipe")
		var got []string
		for _, saved := range gradesOf(t, "cell", name) {
			got = append(got, saved.Input)
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s: counterexamples %q, want %q", name, got, want)
		}
	}
}

func TestVerdictDoesNotDependOnThePathOfTheCopy(t *testing.T) {
	for name, count := range map[string]int{
		"closures from a map": 3, "closures in goroutines": 3, "another closure": 9, "another global": 3, "no such call": 1,
	} {
		if !run.CanSnapshot {
			break // other systems may answer with an error
		}
		reports := gradesOf(t, "cell", name)
		for _, r := range reports {
			if string(r.Verdict) != r.Stderr {
				t.Errorf("%s: %s (%v), want %s", name, r.Verdict, r.Reason, r.Stderr)
			}
		}
		if len(reports) != count {
			t.Errorf("%s: %d reports, want %d", name, len(reports), count)
		}
	}
}

func TestGradeInATestRunsNothingElseAgain(t *testing.T) {
	log := cmp.Or(os.Getenv("GRADE_LOG"), filepath.Join(t.TempDir(), "log"))
	t.Setenv("GRADE_LOG", log)
	before, _ := os.ReadFile(log)
	if err := os.WriteFile(log, append(before, '!'), 0o600); err != nil {
		t.Fatal(err)
	}
	functions := closures()
	if !run.CanSnapshot {
		delete(functions, "runtime-error") // it would end the test
	}
	for due, function := range functions {
		if r, err := gradeByName("15989", function); err != nil || string(r.Verdict) != due {
			t.Errorf("%s (%v), want %s", r.Verdict, err, due)
		}
	}
	if r, err := gradeByName("15989", rightSolutions()["a goroutine"].function); err != nil || r.Verdict != problem.Accepted {
		t.Errorf("with a goroutine: %s, %v", r.Verdict, err)
	}
	if after, _ := os.ReadFile(log); string(after) != "!" {
		t.Errorf("the test ran %d times", len(after))
	}
}

func TestGradeShowsWhereTheFunctionStoppedAndWhatItPrinted(t *testing.T) {
	source, err := os.ReadFile("solutions_test.go")
	if err != nil {
		t.Fatal(err)
	}
	r := gradesOf(t, "grade", "a print and a panic")[0]
	if r.Prints != "n is 3\n" || !strings.HasSuffix(r.Source, "the third is missing") ||
		!strings.HasSuffix(strings.Split(string(source), "\n")[r.SourceLine-1], r.Source) {
		t.Errorf("a panic: %+v", r)
	}
	if r := gradesOf(t, "grade", "a print and no end")[0]; r.Prints != "going down\n" {
		t.Errorf("an overflow: %+v", r)
	}
}

func TestWorkerEndsWithItsCell(t *testing.T) {
	witness := newWitness(t)
	cell := exec.CommandContext(t.Context(), os.Args[0], "cell", "asleep")
	if err := cell.Start(); err != nil {
		t.Fatal(err)
	}
	witness.awaitBirth(t)
	if err := cell.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = cell.Wait()
	witness.awaitDeath(t)
}

func TestGradeShowsTheExpectedSignature(t *testing.T) {
	for _, function := range []any{nil, 7, func(int) int { return 0 }, (func(int) (int, int))(nil), func(io.Writer) {}} {
		_, err := gradeByName("15993", function)
		if m, ok := errors.AsType[*problem.Message](err); !ok || !strings.Contains(m.Korean(), "func(n int) (odd, even int) 또는") {
			t.Errorf("%T: error %v", function, err)
		}
	}
}

//go:build unix

package judge

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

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
			if testing.Short() && (m.verdict == problem.TimeLimit || m.reason == "stack overflow") {
				t.Skip("it runs up to a limit many times")
			}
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
	if testing.Short() {
		t.Skip("it overflows many stacks")
	}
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

func TestACopyThatGoesAnotherWayGivesAnErrorAndNoWrongVerdict(t *testing.T) {
	for name, want := range map[string]struct{ calls, refused int }{
		"closures from a map": {2, -1}, "closures in goroutines": {2, -1}, // by chance
		"another closure": {4, 2}, "another global": {2, 2}, "an endless closure in the copy": {1, 1}, "no such call": {1, 1},
	} {
		reports, refused := gradesOf(t, "cell", name), 0
		for _, r := range reports {
			if r.Verdict == "" && strings.Contains(r.Reason.Error(), "cannot confirm") {
				refused++
			} else if string(r.Verdict) != r.Stderr {
				t.Errorf("%s: %s (%v), want %s", name, r.Verdict, r.Reason, r.Stderr)
			}
		}
		if len(reports) != want.calls || want.refused >= 0 && refused != want.refused {
			t.Errorf("%s: %d reports, %d refused, want %+v", name, len(reports), refused, want)
		}
	}
}

func TestGradingInAGoroutineSwallowsNoOtherPrint(t *testing.T) {
	reports := gradesOf(t, "cell", "a print beside a grading goroutine")
	if len(reports) != 2 || reports[0].Input != "beside" || reports[1].Verdict != problem.Accepted {
		t.Errorf("got %+v, want the print and then an acceptance", reports)
	}
}

func TestACopyRunsNoOtherTest(t *testing.T) {
	if isCopy {
		os.Exit(1) // which would fail the next
	}
}

func TestGradeWorksInATest(t *testing.T) {
	for due, function := range map[problem.Verdict]any{
		problem.Accepted:     rightSolutions()["a goroutine"].function,
		problem.WrongAnswer:  wrongFrom(2),
		problem.RuntimeError: func(n int) int { return sinking(n) },
	} {
		if r, err := gradeByName("15989", function); err != nil || r.Verdict != due {
			t.Errorf("%s (%v), want %s", r.Verdict, err, due)
		}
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

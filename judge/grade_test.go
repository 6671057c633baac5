//go:build unix

package judge

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestGradeAcceptsRightSolutionsToEveryProblem(t *testing.T) {
	solved := map[int]bool{}
	for name, s := range rightSolutions() {
		solved[find(t, s.problem).Number] = true
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := gradesOf(t, "grade", name)[0]
			if r := got.Report; r.Verdict != Accepted || r.Passed != r.Total || r.Total < 10 {
				t.Errorf("%s after %d of %d: %s on\n%.200s", r.Verdict, r.Passed, r.Total, got.English, r.Input)
			}
		})
	}
	if len(solved) != len(Problems()) {
		t.Errorf("only %d of %d problems have a right solution here", len(solved), len(Problems()))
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
			got := gradesOf(t, "grade", name)[0]
			r := got.Report
			t.Logf("%s: %s\n%.200s", r.Verdict, got.Korean, r.Input)
			if r.Verdict != m.verdict || !strings.Contains(got.English, m.reason) {
				t.Errorf("got %s (%s), want %s (%s)", r.Verdict, got.English, m.verdict, m.reason)
			}
			if !hangul.MatchString(got.Korean) || unstable.MatchString(got.Korean+got.English) {
				t.Errorf("unfit reasons: %q, %q", got.Korean, got.English)
			}
			var first int
			if _, _ = fmt.Sscan(r.Input, &first); m.maxFirst > 0 && first > m.maxFirst || m.maxFirst == 0 && r.Input != m.input {
				t.Errorf("want the input %q, or one that starts with at most %d", m.input, m.maxFirst)
			}
		})
	}
}

func TestGradeGivesTheSameReportEveryTime(t *testing.T) {
	for _, name := range []string{"12100 the far pair merges", "late recursion", "counters are not reset"} {
		if first, second := gradesOf(t, "grade", name)[0], gradesOf(t, "grade", name)[0]; first.Report.Input != second.Report.Input ||
			first.Report.Actual != second.Report.Actual || first.Korean != second.Korean {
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
			got = append(got, saved.Report.Input)
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s: counterexamples %q, want %q", name, got, want)
		}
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
		_, err := Grade("15993", function)
		if m, ok := errors.AsType[*Message](err); !ok || !strings.Contains(m.Korean(), "func(n int) (odd, even int) 또는") {
			t.Errorf("%T: error %v", function, err)
		}
	}
}

package problems

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

// TestMain lets the test binary stand in for a notebook cell, since grading a
// function runs the program again. Its arguments are then NUMBER ROLE NAME.
func TestMain(m *testing.M) {
	flag.Parse()
	args := flag.Args()
	if len(args) == 0 {
		m.Run()
		return
	}
	at := slices.IndexFunc(catalogue, func(e entry) bool { return strconv.Itoa(e.number) == args[0] })
	report, err := actAsCell(catalogue[at].define(), args[1], args[2])
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(report)
	}
	if err != nil {
		log.Fatal(err)
	}
	os.Exit(0)
}

func actAsCell(d setter.Definition, role, name string) (problem.Report, error) {
	switch role {
	case "right":
		return d.Problem().Grade(rightFunctions(d)[name])
	case "wrong":
		return d.Problem().Grade(d.Spec.Wrong[name].(setter.Mistake).Solution)
	}
	// A Mistake is graded by itself, and once is enough.
	maps.DeleteFunc(d.Spec.Wrong, func(_ string, wrong any) bool {
		_, isMistake := wrong.(setter.Mistake)
		return isMistake
	})
	return problem.Report{}, d.Problem().Verify()
}

func inCell(t *testing.T, number int, role, name string) (report problem.Report) {
	t.Helper()
	cell := exec.CommandContext(t.Context(), os.Args[0], strconv.Itoa(number), role, name)
	cell.Stderr = t.Output()
	output, err := cell.Output()
	if err == nil {
		err = json.Unmarshal(output, &report)
	}
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// fewestCases is what a problem with seven possible inputs has.
const fewestCases = 7

func rightFunctions(d setter.Definition) map[string]any {
	if len(d.Right) == 0 {
		return map[string]any{"the reference": d.Spec.Solution}
	}
	return d.Right
}

func checkFunctions(t *testing.T, d setter.Definition) {
	if len(d.Spec.Wrong) < 2 {
		t.Error("it needs two wrong solutions")
	}
	inParallel(t, "verify", func(t *testing.T) { inCell(t, d.Number, "verify", "") })
	for name := range rightFunctions(d) {
		inParallel(t, "right/"+name, func(t *testing.T) {
			if testing.Short() {
				t.Skip("it answers every large case")
			}
			if r := inCell(t, d.Number, "right", name); r.Verdict != problem.Accepted || r.Passed != r.Total || r.Total < fewestCases {
				t.Errorf("%s after %d of %d: %v on\n%.200s", r.Verdict, r.Passed, r.Total, r.Reason, r.Input)
			}
		})
	}
	for name, wrong := range d.Spec.Wrong {
		if m, ok := wrong.(setter.Mistake); ok && !(m.IsCostly && testing.Short()) {
			inParallel(t, "wrong/"+name, func(t *testing.T) { checkRejection(t, inCell(t, d.Number, "wrong", name), m) })
		}
	}
}

func inParallel(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		test(t)
	})
}

var (
	hangul   = regexp.MustCompile(`\p{Hangul}`)
	unstable = regexp.MustCompile(`0x[0-9a-f]{4}|\.go:|%!`)
)

func checkRejection(t *testing.T, r problem.Report, m setter.Mistake) {
	if m.IsCostly {
		// A function that takes too much memory gets a runtime error.
		if r.Verdict != problem.TimeLimit && r.Verdict != problem.RuntimeError {
			t.Errorf("got %s (%v), want it stopped", r.Verdict, r.Reason)
		}
		return
	}
	if r.Verdict != m.Verdict || !strings.Contains(r.Reason.Error(), m.Reason) {
		t.Errorf("got %s (%v), want %s (%s)", r.Verdict, r.Reason, m.Verdict, m.Reason)
	}
	if !hangul.MatchString(r.Reason.Korean()) || unstable.MatchString(r.Reason.Korean()+r.Reason.Error()) {
		t.Errorf("unfit reasons: %q, %q", r.Reason.Korean(), r.Reason.Error())
	}
	var first int
	if _, _ = fmt.Sscan(r.Input, &first); m.MaxFirst > 0 && first > m.MaxFirst || m.MaxFirst == 0 && r.Input != m.Input {
		t.Errorf("got the input %.200q, want %q or one that starts with at most %d", r.Input, m.Input, m.MaxFirst)
	}
}

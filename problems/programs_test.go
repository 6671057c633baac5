package problems

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/internal/judge/programtest"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/judge/problem"
)

// The margins depend on the machine, so they are for whoever sets a limit.
var margins = flag.Bool("margins", false, "give a model solution a third of its time and 45% of its memory, and a slow program three times its time")

// checkPrograms grades the programs in solutions/NUMBER and NUMBER/slow.
func checkPrograms(t *testing.T, p *problem.Problem) {
	folder := fmt.Sprint("../solutions/", p.Number)
	otherWays, _ := filepath.Glob(folder + "/*/main.py")
	var models []string
	for _, python := range append(otherWays, folder+"/main.py") {
		for _, name := range []string{"main.py", "main.cpp", "Main.java", "main.go"} {
			model := filepath.Join(filepath.Dir(python), name)
			if _, err := os.Stat(model); err != nil {
				t.Error(err)
			}
			models = append(models, model)
		}
	}
	if testing.Short() {
		return
	}
	cases := sync.OnceValues(func() ([]programtest.Case, error) { return programtest.Cases(p) })
	slow, _ := filepath.Glob(fmt.Sprint(p.Number, "/slow/*.*"))
	for _, source := range models {
		inParallel(t, "solutions"+source[len(folder):], func(t *testing.T) { checkProgram(t, p, cases, source, false) })
	}
	for _, source := range slow {
		inParallel(t, "slow/"+filepath.Base(source), func(t *testing.T) { checkProgram(t, p, cases, source, true) })
	}
}

// checkProgram wants right answers: to every case, or from a slow program until it
// passes a limit. Unlike Judge, it answers no case twice and looks for no cause.
func checkProgram(t *testing.T, p *problem.Problem, answered func() ([]programtest.Case, error), path string, isSlow bool) {
	cases, err := answered()
	source, unread := language.ReadSource(path)
	if err := errors.Join(err, unread); err != nil {
		t.Fatal(err)
	}
	limits := programtest.Limits(p, source)
	allowedTime, allowedMemory := limits.Time, int64(limits.Memory)<<20
	switch {
	case *margins && isSlow:
		allowedTime *= 3
	case *margins:
		allowedTime, allowedMemory = allowedTime/3, allowedMemory*45/100
	}
	if isSlow && p.Task().OpenQueries {
		cases = cases[:len(cases)-1] // running out of time on the last is only remarked on
	}
	program := programtest.Build(t, p, source, grading.Limits{Time: max(allowedTime, limits.Time), Memory: limits.Memory})
	runner := program.Together(cases)
	if isSlow || *margins {
		runner = program.Alone
	}

	var worstTime, spent time.Duration
	var worstMemory int64
	isPastALimit := false
	for len(cases) > 0 && !isPastALimit {
		c, rest := cases[0], cases[1:]
		if last := len(cases) - 1; isSlow && spent > limits.Time/8 { // it is right on small cases, so try the large ones
			c, rest = cases[last], cases[:last]
		}
		cases = rest
		o, err := runner(c.Input, c.OutputLimit())
		if err != nil {
			t.Fatal(err)
		}
		spent += o.Time
		worstTime, worstMemory = max(worstTime, o.Time), max(worstMemory, o.Memory)
		switch o.Ending {
		case run.TimedOut, run.OutOfMemory:
			isPastALimit = true
		case run.Finished:
			if fault := program.Fault(c, o.Output); fault != nil {
				t.Fatalf("%v on %.100q", fault, c.Input)
			}
		default:
			t.Fatalf("%v on %.100q\n%s", o.Reason, c.Input, o.Stderr)
		}
	}
	used := fmt.Sprintf("%s used %.2f of %g s and %d of %d MB", path, worstTime.Seconds(), limits.Time.Seconds(), worstMemory>>20, limits.Memory)
	if isRejected := isPastALimit || worstTime > allowedTime || worstMemory > allowedMemory; isRejected != isSlow {
		t.Fatal(used)
	}
	if *margins {
		t.Log(used)
	}
}

package problems

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/judge/problem"
)

// The margins depend on the machine, so they are for whoever sets a limit.
var margins = flag.Bool("margins", false, "give a model solution a third of its time and 45% of its memory, and a slow program three times its time")

type answeredCase struct{ input, output string }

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
	cases := sync.OnceValues(func() ([]answeredCase, error) { return answeredCases(p) })
	slow, _ := filepath.Glob(fmt.Sprint(p.Number, "/slow/*.*"))
	for _, source := range models {
		inParallel(t, "solutions"+source[len(folder):], func(t *testing.T) { checkProgram(t, p, cases, source, false) })
	}
	for _, source := range slow {
		inParallel(t, "slow/"+filepath.Base(source), func(t *testing.T) { checkProgram(t, p, cases, source, true) })
	}
}

func answeredCases(p *problem.Problem) (answered []answeredCase, err error) {
	cases, many, err := p.Cases(0)
	if many != "" {
		cases = append(cases, many)
	}
	for _, input := range cases {
		output, err := solve(p, strings.NewReader(input))
		if err != nil {
			return nil, err
		}
		answered = append(answered, answeredCase{input, output})
	}
	return answered, err
}

// checkProgram wants right answers: to every case, or from a slow program until it
// passes a limit. Unlike Judge, it answers no case twice and looks for no cause.
func checkProgram(t *testing.T, p *problem.Problem, answered func() ([]answeredCase, error), source string, isSlow bool) {
	cases, err := answered()
	if err != nil {
		t.Fatal(err)
	}
	l, _ := language.Of(source)
	limits := p.Task().Limits.For(grading.Language(l.Key))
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
	read, err := language.ReadSource(source)
	if err != nil {
		t.Fatal(err)
	}
	program, err := language.Build(t.Context(), read, language.Options{
		Time: max(allowedTime, limits.Time), Megabytes: limits.Memory, Unconfined: language.CanConfine() != nil,
	})
	if err != nil && strings.Contains(err.Error(), "PATH") && os.Getenv("CI") != "true" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	defer program.Close()

	var worstTime, spent time.Duration
	var worstMemory int64
	isPastALimit := false
	for len(cases) > 0 {
		c, rest := cases[0], cases[1:]
		if last := len(cases) - 1; isSlow && spent > limits.Time { // it is slow on small cases too, so try the large ones
			c, rest = cases[last], cases[:last]
		}
		cases = rest
		o, err := program.Run(t.Context(), c.input, 1<<20+4*len(c.output))
		if err != nil {
			t.Fatal(err)
		}
		spent += o.Time
		worstTime, worstMemory = max(worstTime, o.Time), max(worstMemory, o.Memory)
		if isPastALimit = o.Ending == run.TimedOut || o.Ending == run.OutOfMemory; isPastALimit {
			break
		}
		if o.Ending != run.Finished {
			t.Fatalf("%v on %.100q\n%s", o.Reason, c.input, o.Stderr)
		}
		if o.Output == c.output {
			continue
		}
		if _, reason, err := compare(p, c.input, o.Output); reason != nil || err != nil {
			t.Fatalf("%v on %.100q; %v", reason, c.input, err)
		}
	}
	used := fmt.Sprintf("%s used %.2f of %g s and %d of %d MB", source, worstTime.Seconds(), limits.Time.Seconds(), worstMemory>>20, limits.Memory)
	if isRejected := isPastALimit || worstTime > allowedTime || worstMemory > allowedMemory; isRejected != isSlow {
		t.Fatal(used)
	}
	t.Log(used)
}

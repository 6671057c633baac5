package judge

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"os/exec"
	"testing"

	"github.com/algonote/algonote/internal/run"
)

// TestMain lets the test binary stand in for a notebook cell or a program.
func TestMain(m *testing.M) {
	flag.Parse()
	switch flag.Arg(0) {
	case "grade":
		s := allSolutions()[flag.Arg(1)]
		printGrade(s.problem, s.function)
	case "cell":
		cells()[flag.Arg(1)]()
	case "program":
		programs()[flag.Arg(1)]()
	default:
		if _, isWorker := run.Assignment(); isWorker {
			_ = flag.Set("test.run", "^ExampleGrade$") // the only test that calls Grade itself
		}
		m.Run()
		return
	}
	os.Exit(0)
}

func allMistakes() map[string]mistake {
	all := map[string]mistake{}
	for _, group := range []map[string]mistake{hanoiMistakes(), gridMistakes(), sumMistakes(), gameMistakes(), crashes()} {
		maps.Copy(all, group)
	}
	return all
}

func allSolutions() map[string]solution {
	all := rightSolutions()
	for name, m := range allMistakes() {
		all[name] = m.solution
	}
	return all
}

type savedReport struct {
	Report          Report
	English, Korean string
}

func printGrade(problem string, function any) Report {
	report, err := Grade(problem, function)
	if err != nil {
		panic(err)
	}
	saved := savedReport{report, report.Reason.Error(), report.Reason.Korean()}
	if err := json.NewEncoder(os.Stdout).Encode(saved); err != nil {
		panic(err)
	}
	return report
}

// gradesOf runs the test binary with args and returns the reports it printed.
func gradesOf(t *testing.T, args ...string) []savedReport {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Stderr = t.Output()
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	var reports []savedReport
	for decoder := json.NewDecoder(stdout); decoder.More(); {
		var saved savedReport
		if err := decoder.Decode(&saved); err != nil {
			t.Fatal(err)
		}
		reports = append(reports, saved)
	}
	if err := cmd.Wait(); err != nil {
		t.Fatal(err)
	}
	return reports
}

func find(t testing.TB, name string) *Problem {
	t.Helper()
	p, err := Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

package judge

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"testing"

	"github.com/algonote/algonote/judge/problem"
)

// TestMain lets the test binary stand in for a notebook cell or a program.
func TestMain(m *testing.M) {
	flag.Parse()
	role, name := flag.Arg(0), flag.Arg(1)
	if role == "" {
		m.Run()
		return
	}
	switch role {
	case "grade":
		s := allSolutions()[name]
		printGrade(s.problem, s.function)
	case "cell":
		cells()[name]()
	case "program":
		programs()[name]()
	}
	os.Exit(0)
}

func allSolutions() map[string]solution {
	all := rightSolutions()
	for name, m := range allMistakes() {
		all[name] = m.solution
	}
	for number, name := range map[string]string{"12100": "the far pair merges", "2630": "counters are not reset"} {
		p, _ := Find(number)
		all[name] = solution{number, p.Task().Wrong[name]}
	}
	return all
}

func gradeByName(name string, function any) (problem.Report, error) {
	p, err := Find(name)
	if err != nil {
		return problem.Report{}, err
	}
	return p.Grade(function)
}

func printGrade(name string, function any) problem.Report {
	report, err := gradeByName(name, function)
	if err != nil {
		panic(err)
	}
	if err := json.NewEncoder(os.Stdout).Encode(report); err != nil {
		panic(err)
	}
	return report
}

// gradesOf runs the test binary with args and returns the reports it printed.
func gradesOf(t *testing.T, args ...string) []problem.Report {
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
	var reports []problem.Report
	for decoder := json.NewDecoder(stdout); decoder.More(); {
		var saved problem.Report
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

func find(t testing.TB, name string) *problem.Problem {
	t.Helper()
	p, err := Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

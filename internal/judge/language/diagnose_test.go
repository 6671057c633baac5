package language

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/algonote/algonote/internal/judge/grading"
)

func TestACheckedBuildNamesTheFaultOfCAndItsLine(t *testing.T) {
	p := build(t, ".c", `#include <stdio.h>
int table[3];
int main() { int n = 0, zero = 0; scanf("%d", &n);
	if (n % 2) table[0] = n + 2147483647;
	if (n == 3) scanf("%d", zero);
	if (n == 4) table[n] = 1;
}`, time.Minute)
	for _, c := range []struct {
		input   string
		verdict grading.Verdict
		line    int
		says    string
	}{
		{"1", grading.WrongAnswer, 4, "32-bit integer overflowed"},
		{"3 7", grading.RuntimeError, 5, "scanf"}, // not the overflow before it
		{"4", grading.WrongAnswer, 6, "index is out of range"},
		{"2", grading.WrongAnswer, 0, "<nil> <nil>"},
	} {
		report := grading.Report{Verdict: c.verdict, Input: c.input}
		p.Diagnose(t.Context(), &report, nil)
		if said := fmt.Sprint(report.Reason, report.Remark); report.SourceLine != c.line || !strings.Contains(said, c.says) {
			t.Errorf("%s: line %d, %s", c.input, report.SourceLine, said)
		}
	}
}

func TestPyPyIsSaidToPassOnlyWhereItDid(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in is a link")
	}
	p := build(t, ".py", "", time.Minute)
	remark := func(passes bool) string {
		report := grading.Report{Verdict: grading.TimeLimit}
		p.Diagnose(t.Context(), &report, func(grading.Runner) bool { return passes })
		return fmt.Sprint(report.Remark)
	}
	// Another installation of Python stands in for PyPy.
	other := t.TempDir()
	if said, err := exec.Command(p.plan.run[0], "-m", "venv", "--without-pip", other).CombinedOutput(); err != nil {
		t.Skipf("%v: %s", err, said)
	}
	t.Setenv("PATH", filepath.Join(other, "bin"))
	if said := remark(true); !strings.Contains(said, "not tried here") {
		t.Errorf("with no PyPy: %s", said)
	}
	if err := os.Symlink("python3", filepath.Join(other, "bin", "pypy3")); err != nil {
		t.Fatal(err)
	}
	if passed, failed := remark(true), remark(false); !strings.Contains(passed, "passes this input") || failed != "<nil>" {
		t.Errorf("with PyPy: %s; %s", passed, failed)
	}
}

func TestAnArrayTooLargeToLoadIsNamed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other linkers refuse it")
	}
	p := build(t, ".c", "char all[1LL << 40]; int main(int n) { return all[n]++; }", time.Minute)
	report := grading.Report{Verdict: grading.RuntimeError, Reason: runOn(t, p, "").Reason}
	p.Diagnose(t.Context(), &report, nil)
	if said := fmt.Sprint(report.Reason, report.Remark); !strings.Contains(said, "global arrays take") {
		t.Error(said)
	}
}

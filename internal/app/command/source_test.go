package command

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/algonote/algonote/judge/problem"
)

// saved writes a source file, and skips the test where its tool is missing.
func saved(t *testing.T, tool, name, source string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs other languages")
	}
	if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs " + tool)
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// unorderedSums solves 15989 on one line, after running extra for each query.
func unorderedSums(extra string) string {
	return "#include <cstdio>\n#include <vector>\nint main() { int t, n; scanf(\"%d\", &t);\nwhile (t--) { scanf(\"%d\", &n); " +
		extra + "\nprintf(\"%d \", ((n + 3) * (n + 3) + 6) / 12); } }"
}

func TestASourceFileGetsEachVerdictWithItsCause(t *testing.T) {
	const forever = "for (volatile int i = 0;;) i = 1;"
	for name, c := range map[string]struct{ extra, verdict, says string }{
		"right":        {"", "accepted", "cases passed"},
		"many queries": {"if (t > 500) " + forever, "accepted", "1000 queries"},
		"some queries": {"if (t > 50) " + forever, "time-limit", "number of queries is the cause"},
		"large n":      {"if (n > 127) " + forever, "time-limit", "the largest that passed has n = 127"},
		"memory":       {"std::vector<int> all(150000000, n); n = *(volatile int*)&all[t];", "memory-limit", "512 MB"},
		"crash":        {"if (n > 2) std::vector<int>().at(n);", "runtime-error", "index is out of range"},
	} {
		t.Run(name, func(t *testing.T) {
			args := []string{"check", "15989", "--json", saved(t, "g++", "풀이.cpp", unorderedSums(c.extra)), "--time-limit", "60"}
			if strings.Contains(c.extra, forever) {
				args[len(args)-1] = "0.3"
			}
			got := algonote(false, "", args...)
			var report struct {
				Verdict, Reason, Remark string
				Seconds, Megabytes      float64
			}
			if err := json.Unmarshal([]byte(got.stdout), &report); err != nil || report.Verdict != c.verdict ||
				(got.status == 0) != (c.verdict == "accepted") || !strings.Contains(report.Reason+report.Remark, c.says) {
				t.Errorf("%+v, %v", got, err)
			}
			if name == "memory" && report.Megabytes < 512 || name == "large n" && report.Seconds < 0.3 {
				t.Errorf("the worst case: %+v", report)
			}
		})
	}
}

func TestACompileErrorIsARejectionWithNothingToSave(t *testing.T) {
	source := saved(t, "g++", "a.cpp", unorderedSums("oops;"))
	file := filepath.Join(t.TempDir(), "case")
	got := algonote(true, "", "check", "15989", source, "--save", file)
	if _, err := os.Stat(file); err == nil || got.status != 1 || !strings.Contains(got.stderr, "컴파일 에러") ||
		!strings.Contains(got.stderr, "소스 4번째 줄") || !strings.Contains(got.stderr, source+":4:") {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestAMissingCompilerIsNamed(t *testing.T) {
	source := saved(t, "go", "Main.java", "")
	t.Setenv("PATH", "")
	if got := algonote(false, "", "check", "9095", source); got.status != 2 || !strings.Contains(got.stderr, "javac is not on the PATH") {
		t.Errorf("%+v", got)
	}
}

func TestShowUnfoldsHintsOnlyWhenAsked(t *testing.T) {
	plain, hinted := algonote(true, "", "show", "2630"), algonote(true, "", "show", "--hints", "2", "paper")
	if !strings.HasPrefix(plain.stdout, "# 색종이 만들기") || !strings.Contains(plain.stdout, "## 예제 출력 1\n\n5\n2\n") ||
		strings.Contains(plain.stdout, "## 힌트") || strings.Count(hinted.stdout, "## 힌트") != 2 || strings.Contains(hinted.stdout, "%!") {
		t.Errorf("%+v\n%+v", plain, hinted)
	}
	var all []json.RawMessage
	if err := json.Unmarshal([]byte(algonote(true, "", "list", "--json").stdout), &all); err != nil ||
		string(all[0])+"\n" != algonote(false, "", "show", "11729", "--json").stdout {
		t.Errorf("list and show differ: %v", err)
	}
}

func TestAnAuthorsOwnCatalogue(t *testing.T) {
	own := []*problem.Problem{problem.New(problem.Spec{
		Name: "double", Title: "두 배", Statement: "n의 두 배를 구하세요.", Samples: []string{"4"},
		Input: []problem.Shape{problem.Int("n", 1, 9)}, Solution: func(n int) int { return 2 * n },
	})}
	source := saved(t, "g++", "a.cpp", "#include <cstdio>\nint main() { printf(\"%d\", 2 * (getchar() - '0')); }")
	for want, args := range map[string][]string{
		"-      double            두 배\n": {"list"},
		"## Sample output 1\n\n8\n":      {"show", "double"},
		"(limits: 2 s, 256 MB)":          {"check", "double", source},
	} {
		var out strings.Builder
		if status := (console{nil, &out, &out, false, own}).run(args); status != 0 || !strings.Contains(out.String(), want) {
			t.Errorf("%q: %d, %s", args, status, &out)
		}
	}
}

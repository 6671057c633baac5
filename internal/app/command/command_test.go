package command

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/algonote/algonote/judge"
)

type result struct {
	status         int
	stdout, stderr string
}

func algonote(korean bool, stdin string, args ...string) result {
	var stdout, stderr strings.Builder
	status := console{strings.NewReader(stdin), &stdout, &stderr, korean, judge.Problems()}.run(args)
	return result{status, stdout.String(), stderr.String()}
}

func TestListShowsEveryProblem(t *testing.T) {
	if got := algonote(true, "", "list"); got.status != 0 || strings.Count(got.stdout, "\n") != len(judge.Problems()) ||
		!strings.HasPrefix(got.stdout, "11729  hanoi             하노이 탑") {
		t.Errorf("%+v", got)
	}
}

func TestSolveTakesFlagsAnywhere(t *testing.T) {
	const board = "2\n2 2\n2 2\n"
	file := filepath.Join(t.TempDir(), "판 하나.txt")
	if err := os.WriteFile(file, []byte(board), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		want string
		args []string
	}{
		{"8\n", []string{"2048"}},
		{"8\n", []string{"12100", "-"}},
		{"2\n", []string{"--moves", "0", "2048", file}},
		{"4\n", []string{"2048", "--moves=1", file}},
		{"4\n", []string{"12094", file, "-moves", "1"}},
	} {
		if got := algonote(false, board, append([]string{"solve"}, c.args...)...); got != (result{0, c.want, ""}) {
			t.Errorf("%q: %+v", c.args, got)
		}
	}
}

func TestMisuseIsNamedInBothLanguages(t *testing.T) {
	for args, want := range map[string][2]string{
		"":                                 {"a command is missing", "명령이 빠졌습니다"},
		"slove":                            {`no command "slove"`, "그런 명령이 없습니다"},
		"list all":                         {`"all" is one argument too many`, "필요 없는 인자"},
		"solve":                            {"the problem is missing", "문제가 빠졌습니다"},
		"solve 1":                          {`no problem "1"`, "그런 문제가 없습니다"},
		"solve hanoi":                      {"line 1: 0 is not allowed", "1번째 줄"},
		"solve hanoi missing.txt":          {"missing.txt", "읽을 수 없습니다"},
		"solve hanoi --moves 3":            {"only 2048", "2048 문제에서만"},
		"solve 2048 --moves 21":            {"from 0 to 20, not 21", "20 이하"},
		"solve 2048 --moves x":             {`--moves takes a whole number`, "정수"},
		"solve 2048 --moves":               {"--moves is an unknown flag, or its value is missing", "값이 빠졌습니다"},
		"solve --fast 2048":                {"--fast is an unknown flag", "없는 옵션"},
		"check hanoi python3 -u a.py":      {"put -- and the command", "채점할 명령"},
		"check hanoi":                      {"name a .py", "파일을 적거나"},
		"check hanoi a.rb":                 {"name a .py", "파일을 적거나"},
		"check hanoi missing.py":           {"missing.py", "소스 파일을 읽을 수 없습니다"},
		"check hanoi a.py b.py":            {`"b.py" is one argument too many`, "필요 없는 인자"},
		"check hanoi --fast a.py":          {"--fast is an unknown flag", "없는 옵션"},
		"show":                             {"the problem is missing", "문제가 빠졌습니다"},
		"show hanoi --hints -1":            {"--hints takes", "정수"},
		"check hanoi --seed -1 -- a":       {"--seed takes", "정수"},
		"check hanoi --time-limit 0 -- a":  {"--time-limit takes", "0보다 큰 시간"},
		"check hanoi --save check.go -- a": {"check.go exists", "덮어쓰지 않습니다"},
		"check hanoi -- ./missing":         {"cannot run ./missing", "실행할 수 없습니다"},
	} {
		for language, text := range want {
			got := algonote(language == 1, "0\n", strings.Fields(args)...)
			if got.status != 2 || got.stdout != "" || !strings.Contains(got.stderr, text) || strings.Contains(got.stderr, "%!") {
				t.Errorf("%q: %+v", args, got)
			}
		}
	}
}

func TestLocale(t *testing.T) {
	for want, settings := range map[bool][]map[string]string{
		true:  {{"LANG": "ko_KR.UTF-8"}, {"LANG": "ko"}, {"LC_MESSAGES": "ko_KR", "LANG": "C"}, {"system": "ko-KR"}},
		false: {{}, {"LANG": "kok_IN"}, {"LANG": "C", "system": "ko-KR"}, {"LC_ALL": "C", "LANG": "ko_KR.UTF-8"}},
	} {
		for _, env := range settings {
			if isKorean(func(name string) string { return env[name] }, func() string { return env["system"] }) != want {
				t.Errorf("%v: want Korean to be %v", env, want)
			}
		}
	}
}

type failingWriter struct {
	err    error
	writes int
}

func (w *failingWriter) Write([]byte) (int, error) {
	w.writes++
	return 0, &os.PathError{Op: "write", Path: "stdout", Err: w.err}
}

func TestAClosedPipeIsQuietAndAFullDiskIsNot(t *testing.T) {
	for err, want := range map[error]int{syscall.EPIPE: 0, syscall.ENOSPC: 2} {
		for _, args := range [][]string{{"list"}, {"solve", "hanoi"}, {"solve", "hanoi-count"}} {
			var stderr strings.Builder
			stdout := &failingWriter{err: err}
			status := console{strings.NewReader("30"), stdout, &stderr, false, judge.Problems()}.run(args)
			if status != want || (stderr.Len() == 0) != (want == 0) || stdout.writes != 1 {
				t.Errorf("%q, %v: status %d after %d writes, %q", args, err, status, stdout.writes, stderr.String())
			}
		}
	}
}

func TestCheckReportsAndSavesTheCounterexample(t *testing.T) {
	if _, err := exec.LookPath("awk"); err != nil {
		t.Skip("needs awk")
	}
	const right, wrong = "NR > 1 { print int((($1 + 3)^2 + 6) / 12) }", "NR > 1"
	if got := algonote(false, "", "check", "15989", "--seed", "7", "--", "awk", right); got.status != 0 || got.stdout != "" ||
		!strings.Contains(got.stderr, "accepted") {
		t.Errorf("%+v", got)
	}

	file := filepath.Join(t.TempDir(), "반례.txt")
	got := algonote(false, "", "check", "--save", file, "15989", "--", "awk", wrong)
	saved, _ := os.ReadFile(file)
	if got.status != 1 || string(saved) != "1\n6\n" || !strings.Contains(got.stderr, "input:\n1\n6\n\nexpected output:\n7\n\nactual output:\n6\n") {
		t.Errorf("%+v, saved %q", got, saved)
	}

	got = algonote(true, "", "check", "15989", "--json", "--time-limit", "9.5", "--", "awk", wrong)
	var report map[string]any
	if err := json.Unmarshal([]byte(got.stdout), &report); err != nil || got.status != 1 ||
		report["verdict"] != "wrong-answer" || report["input"] != "1\n6\n" || report["expected"] != "7\n" || report["line"] != 1.0 {
		t.Errorf("%+v, %v", got, err)
	}
}

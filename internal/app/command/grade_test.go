package command

import (
	"encoding/csv"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/app/class"
	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/judge"
)

const (
	splitName = "\u1100\u1175\u11b7\u1112\u1161\u1102\u1161" // 김하나, as macOS writes it
	smallSums = "#include <cstdio>\nint d[12] = {1, 1, 2}, t, n;\nint main() { for (int i = 3; i < 12; i++) d[i] = d[i-1] + d[i-2] + d[i-3];\nscanf(\"%d\", &t); while (t--) scanf(\"%d\", &n), printf(\"%d\\n\", d[n]); }"
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "1학기 과제")
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func readSheet(t *testing.T, path string) [][]string {
	t.Helper()
	text, err := os.ReadFile(path)
	body, marked := strings.CutPrefix(string(text), "\xef\xbb\xbf")
	if err != nil || !marked {
		t.Fatalf("%q, %v", text, err)
	}
	rows, err := csv.NewReader(strings.NewReader(body)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestNoStudentStopsTheGradingOfAClass(t *testing.T) {
	saved(t, "g++", "a.cpp", "")
	folder := folderOf(t, map[string]string{
		"=1+1.cpp":         "int main() { for (volatile int i = 0;;) i = 1; }",
		"가.cpp":            "int main() { __builtin_trap(); }",
		"강.cpp":            "안 냈습니다",
		"거대.cpp":           strings.Repeat(" ", 5<<20),
		splitName + ".cpp": smallSums,
		"나/보고서.hwp":        "",
	})
	got := algonote(true, "", "grade", "9095", folder, "--time-limit", "0.3")
	const table = `학생    맞힌 문제  9095
1+1     0          시간 초과
가      0          런타임 에러
강      0          컴파일 에러
거대    0          채점 못 함
김하나  1          맞았습니다
나      0          채점 못 함
`
	if got.status != exitTrouble || got.stdout != table || !strings.Contains(got.stderr, "채점 안 함: 나/보고서.hwp") {
		t.Fatalf("%+v", got)
	}
	rows := readSheet(t, filepath.Join(folder, class.DefaultSheet))
	if !strings.Contains(rows[3][8], "error") || rows[1][3] != "'=1+1.cpp" || !strings.Contains(rows[4][5], "4 MB") ||
		!slices.Equal(rows[5][:4], []string{"김하나", "1", "맞았습니다", "김하나.cpp"}) {
		t.Errorf("%q", rows)
	}
}

func TestTwoAttemptsThatDisagreeAreLeftToTheTeacher(t *testing.T) {
	saved(t, "gcc", "a.c", "")
	inC := strings.Replace(smallSums, "cstdio", "stdio.h", 1)
	folder := folderOf(t, map[string]string{
		"명단.csv": "학번,이름\n2805,김하나\n2806,이두리\n2807,박세찬\n", "2805_9095.c.txt": inC,
		"이두리/9095.c": inC, "이두리/9095_최종.c": strings.Replace(inC, "{1, 1, 2}", "{1, 1, 3}", 1), "이두리/1463.c": "",
	})
	got := algonote(false, "", "grade", "9095", folder, "--roster", filepath.Join(folder, "명단.csv"))
	const table = `student      solved  9095
2805 김하나  1       accepted
2806 이두리  0       look at it
2807 박세찬  0       no file
`
	if got.status != exitTrouble || got.stdout != table {
		t.Fatalf("%+v", got)
	}
	row := readSheet(t, filepath.Join(folder, class.DefaultSheet))[2]
	if row[3] != "(1, accepted) 이두리/9095.c\n(2, wrong answer) 이두리/9095_최종.c" || row[7] != "(2, wrong answer) 1\n2" ||
		!strings.HasPrefix(row[9], "이두리/1463.c: its path names another problem") {
		t.Errorf("%q", row)
	}
}

// interrupter sends Ctrl-C once the first file has its verdict.
type interrupter struct {
	strings.Builder
	t *testing.T
}

func (i *interrupter) Write(text []byte) (int, error) {
	if strings.HasPrefix(string(text), "[1/") {
		self, _ := os.FindProcess(os.Getpid())
		if err := self.Signal(os.Interrupt); err != nil {
			i.t.Error(err)
		}
	}
	return i.Builder.Write(text)
}

func TestAnInterruptedRunGoesOnWhereItWas(t *testing.T) {
	saved(t, "g++", "a.cpp", "")
	folder := folderOf(t, map[string]string{"가.cpp": smallSums, "나.cpp": smallSums})
	stderr := &interrupter{t: t}
	status := console{stdout: io.Discard, stderr: stderr, problems: judge.Problems()}.run([]string{"grade", "9095", folder})
	if status != exitTrouble || !strings.Contains(stderr.String(), "after 1 of 2 files") {
		t.Fatalf("%d, %s", status, stderr)
	}
	got := algonote(false, "", "grade", "9095", folder)
	if got.status != exitSuccess || !strings.Contains(got.stderr, "가.cpp: accepted, as graded before\n[2/2] 나.cpp: accepted\n") {
		t.Errorf("%+v", got)
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 3 {
		t.Errorf("left behind: %v", entries)
	}
}

func TestGradeRefusesWhereItCannotConfine(t *testing.T) {
	saved(t, "g++", "a.cpp", "")
	canConfine = func() error { return errors.New("no Landlock") }
	defer func() { canConfine = language.CanConfine }()
	folder := folderOf(t, map[string]string{"가.cpp": "?"})
	if got := algonote(false, "", "grade", "9095", folder); got.status != exitTrouble || got.stdout != "" || !strings.Contains(got.stderr, "--unconfined") {
		t.Errorf("%+v", got)
	}
	if got := algonote(false, "", "grade", "9095", folder, "--unconfined"); got.status != exitSuccess || !strings.Contains(got.stdout, "compile error") {
		t.Errorf("%+v", got)
	}
}

func TestGradeReplacesOnlyItsOwnUneditedSheet(t *testing.T) {
	saved(t, "g++", "a.cpp", "")
	folder := folderOf(t, map[string]string{"가.cpp": "?"})
	sheet := filepath.Join(folder, class.DefaultSheet)
	for range 2 {
		if got := algonote(false, "", "grade", "9095", folder); got.status != exitSuccess || strings.Contains(got.stderr, "Not graded") {
			t.Fatalf("%+v", got)
		}
	}
	text, _ := os.ReadFile(sheet)
	edited := strings.Replace(string(text), ",0,", ",1,", 1)
	if err := os.WriteFile(sheet, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, target := range []string{sheet, filepath.Join(folder, "가.cpp"), folder, filepath.Join(folder, "없음", "a.csv")} {
		before, _ := os.ReadFile(target)
		got := algonote(false, "", "grade", "9095", folder, "--csv", target)
		after, _ := os.ReadFile(target)
		if got.status != exitTrouble || got.stdout != "" || !strings.Contains(got.stderr, "--csv") || string(before) != string(after) {
			t.Errorf("%s: %+v", target, got)
		}
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 2 {
		t.Errorf("left behind: %v", entries)
	}
}

package command

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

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

func TestFoldersAreReadAsTeachersHaveThem(t *testing.T) {
	cases := []struct{ problems, files, want string }{
		{"9095", "10 이두리.py|2 " + splitName + ".CPP|1920.java", "2 김하나:9095|10 이두리:9095|1920:9095"},
		{"9095", "가/main.py|가/.main.py|가/보고서.hwp|나/src/Main.java|다/과제.zip|__MACOSX/가/main.py", "가:9095|나:9095|다:|-가/보고서.hwp|-다/과제.zip"},
		{"9095", "1반/가.py|1반/나.py|2반/가/main.py|2반/다/main.py", "1반/가:9095|1반/나:9095|2반/가:9095|2반/다:9095"},
		{"9095", "가.cpp|가.py", "가:9095|가 (가.py):9095"},
		{"9095", "가/9095.py|가/1463.py|나/main.py|9095_1920.py", "1920:9095|가:9095|나:9095|-가/1463.py"},
		{"hanoi", "가/hanoi.py|가/hanoi_count.py", "가:11729|-가/hanoi_count.py"},
		{"", "가_9095.py|BOJ_1463번_가.py|[9095] " + splitName + ".py|김하나1463.go|메모.py", "가:9095,1463|김하나:9095,1463|-메모.py"},
		{"", "9095/가.py|1463/가/Main.java|1463/나_1463.py|1260/.keep", "가:9095,1463|나:1463"},
		{"", "1920 가/Sums_No_Repeat.py|1920 가/2048-ten/a.py|1920 가/2048.py", "1920 가:15990,12100,12094"},
		{"1463 9095", "가/9095.py|가/9095_old.py|가/1463.py|20249095/1463.py", "20249095:1463|가:1463,9095|가/old:9095"},
	}
	if runtime.GOOS == "linux" { // the others refuse such a name
		cases = append(cases, struct{ problems, files, want string }{"9095", "\xb1\xe8\xc7\xcf\xb3\xaa/a.py", "김하나:9095"})
	}
	for _, c := range cases {
		files := map[string]string{}
		for name := range strings.SplitSeq(c.files, "|") {
			files[name] = ""
		}
		catalogue := judge.Problems()
		a, err := console{problems: catalogue}.parseGrade(append(strings.Fields(c.problems), folderOf(t, files)))
		if err != nil {
			t.Fatal(err)
		}
		class, err := readClass(a, catalogue)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, s := range class.students {
			var keys []string
			for _, p := range class.problems {
				if s.work[p] != nil {
					keys = append(keys, keyOf(p))
				}
			}
			got = append(got, s.name+":"+strings.Join(keys, ","))
		}
		for _, s := range class.strays {
			got = append(got, "-"+s.shown)
		}
		if got := strings.Join(got, "|"); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.files, got, c.want)
		}
	}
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
=1+1    0          시간 초과
가      0          런타임 에러
강      0          컴파일 에러
거대    0          채점 못 함
김하나  1          맞았습니다
나      0          미제출
`
	if got.status != exitTrouble || got.stdout != table || !strings.Contains(got.stderr, "건너뜀 나/보고서.hwp") {
		t.Fatalf("%+v", got)
	}
	rows := readSheet(t, filepath.Join(folder, defaultSheet))
	if rows[1][0] != "'=1+1" || rows[1][3] != "'=1+1.cpp" || !strings.Contains(rows[4][5], "4 MB") ||
		!slices.Equal(rows[5][:4], []string{"김하나", "1", "맞았습니다", "김하나.cpp"}) {
		t.Errorf("%q", rows)
	}
}

func TestExcelTakesNamesAsText(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.csv")
	names := []string{"=A1", " +1", "-가", "@가", "\t=1", "007", "3-12", "202412345678", `가,"나"`, "가\r\n=1", "20301", "0"}
	want := []string{"'=A1", "' +1", "'-가", "'@가", "' =1", "'007", "'3-12", "'202412345678", `가,"나"`, "가\uFFFD =1", "20301", "0", ""}
	if err := writeSheet(path, [][]string{names, names}); err != nil {
		t.Fatal(err)
	}
	if got := readSheet(t, path)[1]; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestGradeReplacesOnlyItsOwnUneditedSheet(t *testing.T) {
	saved(t, "g++", "a.cpp", "")
	folder := folderOf(t, map[string]string{"가.cpp": "?"})
	sheet := filepath.Join(folder, defaultSheet)
	for range 2 {
		if got := algonote(false, "", "grade", "9095", folder); got.status != exitSuccess || strings.Contains(got.stderr, "Skipped") {
			t.Fatalf("%+v", got)
		}
	}
	text, _ := os.ReadFile(sheet)
	edited := strings.Replace(string(text), `"0"`, `"1"`, 1)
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

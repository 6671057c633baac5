package class

import (
	"archive/zip"
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/judge/language"
)

const splitName = "\u1100\u1175\u11b7\u1112\u1161\u1102\u1161" // 김하나, as macOS writes it

var catalogue = []Problem{
	{"11729", "hanoi"}, {"1914", "hanoi-count"}, {"9095", "sums-small"}, {"15990", "sums-no-repeat"}, {"12100", "2048"},
	{"12094", "2048-ten"}, {"1463", "to-one"}, {"2579", "stairs"}, {"1920", "find-numbers"}, {"2805", "cut-trees"},
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

// zipOf takes names and contents in turn.
func zipOf(t *testing.T, entries ...string) string {
	t.Helper()
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for i := 0; i < len(entries); i += 2 {
		entry, err := archive.Create(entries[i])
		if err == nil {
			_, err = entry.Write([]byte(entries[i+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return content.String()
}

// summary writes each student as NAME:FILES, with ? after a doubtful name. A file is its
// problem, with ! if it is not graded; or else ? if it could be any problem's, and - if not.
func summary(t *testing.T, root, asked, roster string) string {
	t.Helper()
	var members Roster
	files, err := Collect(root)
	if err == nil && roster != "" {
		members, err = ReadRoster(write(t, filepath.Join(t.TempDir(), "명단.csv"), roster))
	}
	if err != nil {
		t.Fatal(err)
	}
	var rows []string
	for _, s := range Sort(files, strings.Fields(asked), catalogue, members).Students {
		var marks []string
		for _, w := range s.Work {
			switch {
			case w.Problem != "" && w.Trouble == nil:
				marks = append(marks, w.Problem)
			case w.Problem != "":
				marks = append(marks, w.Problem+"!")
			case w.Trouble == nil:
				t.Errorf("%s has neither a problem nor a reason", w.Path)
			case w.Unsure:
				marks = append(marks, "?")
			default:
				marks = append(marks, "-")
			}
		}
		name := s.Name
		if s.Doubt != nil {
			name += "?"
		}
		rows = append(rows, name+":"+strings.Join(marks, ","))
	}
	return strings.Join(rows, "|")
}

func TestEveryFileStandsUnderItsStudent(t *testing.T) {
	const roster = "학번,이름\n2805,김하나\n2806,이두리\n1920,이수\n"
	cases := []struct{ asked, roster, files, want string }{
		{"9095", "", "10 이두리.py|2 " + splitName + ".CPP|1920.java", "2 김하나:9095|10 이두리:9095|1920:9095"},
		{"9095", "", "가/main.py|가/.main.py|가/보고서.hwp|나/src/Main.java|다/|__MACOSX/가/main.py|.git/HEAD", "가:-,9095,9095!|나:9095|다:"},
		{"9095", "", "1반/가.py|1반/나.py|2반/가/main.py|2반/다/main.py", "1반/가:9095|1반/나:9095|2반/가:9095|2반/다:9095"},
		{"9095", "", "가.cpp|가.py|가 (1).py", "가:9095,9095,9095"},
		{"9095", "", "가/9095.py|가/1463.py|나/main.py|9095_1920.py", "1920:9095|가:?,9095|나:9095"},
		{"11729", "", "가/hanoi.py|가/hanoi_count.py", "가:11729,?"},
		{"", "", "가_9095.py|BOJ_1463번_가.py|[9095] " + splitName + ".py|김하나1463.go|메모.py", "가:1463,9095|김하나:9095,1463|메모:?"},
		{"", "", "9095/가.py|1463/가/Main.java|1463/나_1463.py|2579/.keep", "가:1463,9095|나:1463"},
		{"", "", "가/Sums_No_Repeat.py|가/2048-ten/main.py|가/2048.py|가/sums_small/src/Main.java", "가:12094,12100,15990,9095"},
		{"1463 9095", "", "가/9095.py|가/9095_old.py|가/1463.py|가/2579.py|20249095/1463.py", "20249095:1463|가:1463,-,9095,9095"},
		{"9095", "", "반지수.py|차하나과제.py|9095번김하나.py|이두리/dp.py|이두리/느낀 점.hwp", "김하나:9095|반지수:9095|이두리/dp:9095,9095!|차하나:9095"},

		// Students are never merged.
		{"", "", "1반/김하나_9095.py|1반/이두리_2579.py", "1반/김하나:9095|1반/이두리:2579"},
		{"", "", "지각/김하나_9095.py|지각/이두리_2579.py|김하나_1463.py", "김하나:1463,9095|이두리:2579"},
		{"", "", "따로/김하나_9095.py|따로/이두리_2579.py", "따로/김하나?:9095|따로/이두리?:2579"},
		{"9095", "", "main.py|hw1.py|1반/main.py", "1반/main.py?:9095|hw1.py?:9095|main.py?:9095"},

		// A student's number may be a problem's.
		{"", "", "9095/2805_김하나.py|9095/이두리.py", "김하나:?|이두리:9095"},
		{"9095", "", "9095/2805_김하나.py", "2805_김하나:9095"},
		{"9095", "", "2805_김하나.py|2806_이두리_9095.py", "2806_이두리:9095|김하나:?"},
		{"9095", roster, "2805_김하나.py|2806_이두리_9095.py", "2805 김하나:9095|2806 이두리:9095|1920 이수:"},
		{"", roster, "9095/2805_김하나.py|이두리_2805.py|9095/1920.py|2805_김하나_2805.py", "2805 김하나:2805,9095|2806 이두리:2805|1920 이수:9095"},
		{"", roster, "김하나/2805.py|9095/1463.py", "2805 김하나:?|2806 이두리:|1920 이수:|9095/1463.py?:?"},
		{"2805", roster, "박외부_2805.py|이수진.py", "2805 김하나:|2806 이두리:|1920 이수:|박외부?:2805|이수진?:2805"},

		// Work that was handed in is never recorded as missing.
		{"", "", "가/9095.c|나/9095.ipynb|다/9095.py.txt|라/main.py|마/hw1.py|바/과제.zip|사/9095.pdf", "가:9095|나:9095!|다:9095|라:?|마:?|바:?|사:9095!"},

		// One student is one row.
		{"", "", "kim_48213_7712001_9095.py|kim_LATE_48213_7712002_1463-1.py|lee_2805_7712003_9095.py", "kim_48213:9095,1463|lee_2805:9095"},
		{"", "", "과제/김하나_2805_assignsubmission_file_/dp/9095.py|과제/김하나_2805_assignsubmission_file_/1463.py", "김하나_2805:1463,9095"},
		{"", "", "HW 1_kim_attempt_2026-03-02-10-11-12_9095.py|HW 1_kim_attempt_2026-03-02-10-11-12.txt", "kim:?,9095"},
		{"", "", "1주차/김하나_9095.py|2주차/김하나_1463.py|2주차과제/김하나/2579.py|week3/김하나_1920.py", "김하나:9095,1463,2579,1920"},
		{"", "", "최네오 9095 과제.py|최네오_1463.py|최네오/2579.py|최네오/2579_최종.py", "최네오:9095,2579,2579,1463"},
		{"9095", "", "가/src/Main.java|가/src/module-info.java|나/main.cpp|나/cmake-build-debug/a/b.cpp|나/cmake-build-debug/c.c", "가:9095,-|나:-,9095"},
		{"", "", "2024001_김하나_9095.py|김하나_1463.py", "2024001_김하나?:9095|김하나?:1463"},
		{"", roster, "따로/김하나 다시 9095.py|김하나/dp/1463.py|2806_9095.py", "2805 김하나:1463,9095|2806 이두리:9095|1920 이수:"},

		// A roster settles namesakes, or says that it cannot.
		{"9095", "반,이름\n1,김하나\n2,김하나\n", "2반/김하나.py|김하나.py", "1반 김하나:|2반 김하나:9095|김하나?:9095"},
		{"9095", "학번,이름\n101,김하나\n102,김하나\n103,이두리", "102_김하나.py|101_이두리.py", "101 김하나:|102 김하나:9095|103 이두리:|101_이두리?:9095"},
		{"", "Student,ID\n\"Kim, Hana\",48213\n", "kimhana_48213_7712001_9095.py", "48213 Kim, Hana:9095"},
		{"", "First name,Last name,Email address\nHana,Kim,hk@example.org\n", "Hana Kim_77_assignsubmission_file_/9095.py|hk_1463.py", "hk@example.org Kim Hana:9095,1463"},
	}
	if runtime.GOOS == "linux" { // the others refuse such a name
		cases = append(cases, struct{ asked, roster, files, want string }{"9095", "", "\xb1\xe8\xc7\xcf\xb3\xaa/main.py", "김하나:9095"})
	}
	for _, c := range cases {
		folder := filepath.Join(t.TempDir(), "class")
		var entries []string
		for name := range strings.SplitSeq(c.files, "|") {
			if entries = append(entries, "class/"+name, ""); strings.HasSuffix(name, "/") {
				name += ".DS_Store"
			}
			write(t, filepath.Join(folder, name), "")
		}
		for _, root := range []string{folder, write(t, folder+".zip", zipOf(t, entries...))} {
			if got := summary(t, root, c.asked, c.roster); got != c.want {
				t.Errorf("%s in %s:\n got %s\nwant %s", c.files, filepath.Base(root), got, c.want)
			}
		}
	}
}

func TestZipsAreReadAndNeverUnpacked(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "class")
	deep := zipOf(t, "9095.py", "")
	for range deepestArchive {
		deep = zipOf(t, "과제.zip", deep)
	}
	write(t, filepath.Join(folder, "submissions.zip"), zipOf(t,
		"가.zip", zipOf(t, `src\9095.py`, "", "../../../1463.py", ""),
		"나/9095.py", strings.Repeat(" ", language.LargestSource+1),
		"다.zip", deep,
		"라.zip", zipOf(t),
	))
	write(t, filepath.Join(folder, "마/9095.py"), "")
	write(t, filepath.Join(folder, "바/.DS_Store"), "")
	if err := os.Symlink("../마/9095.py", filepath.Join(folder, "바/9095.py")); err != nil {
		t.Fatal(err)
	}
	if got, want := summary(t, folder, "", ""), "가:1463,9095|나:9095!|다:?|라:?|마:9095|바:9095!"; got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
	if beside, _ := os.ReadDir(filepath.Dir(folder)); len(beside) != 1 {
		t.Errorf("written: %v", beside)
	}
}

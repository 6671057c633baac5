package language

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/run"
)

// build writes a source under an awkward path, and builds it with 128 MB.
func build(t *testing.T, ending, source string, limit time.Duration) *Program {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs other languages")
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "-내 풀이 $1_test"+ending)
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	read, err := ReadSource(path)
	if err != nil {
		t.Fatal(err)
	}
	p, err := Build(t.Context(), read, Options{Time: limit, Megabytes: 128, Unconfined: CanConfine() != nil})
	if err != nil && strings.Contains(err.Error(), "not on the PATH") && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		p.Close()
		if _, err := os.Stat(p.folder); err == nil {
			t.Error("the build is left behind")
		}
		if files, _ := os.ReadDir(folder); len(files) != 1 {
			t.Errorf("beside the source: %v", files)
		}
	})
	return p
}

func runOn(t *testing.T, p *Program, input string) run.Outcome {
	t.Helper()
	outcome, err := p.Run(t.Context(), input, 1000)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

// Each program does what its input says: 0 recurses 200,000 deep and prints 한 if it
// is on a judge, 1 recurses for ever, 2 reads out of range on line 3, 3 divides by
// zero, and 4 takes memory without end.
var misbehaving = map[string]string{
	".py": `import os, sys
n = int(os.read(0, os.fstat(0).st_size))
if n == 2: [][n]
if n == 3: n // 0
kept = []
while n == 4: kept.append("x" * 10**6)
if n == 0: sys.setrecursionlimit(10**6)
def f(d): return 0 if d == 0 and n == 0 else f(d - 1)
f(200000 if sys.version_info >= (3, 11) else 20000)
if "ONLINE_JUDGE" in os.environ and not sys.stdout.write_through: print("한")`,
	".cpp": `#include <cstdio>
#include <vector>
int n; volatile int zero; void outside() { std::vector<int>().at(n); }
int f(int d) { volatile int v = d; if (d == 0 && n == 0) return 0; f(d - 1); return v; }
int main() {
	scanf("%d", &n);
	if (n == 2) outside();
	if (n == 3) return n / zero;
	std::vector<std::vector<char>> kept;
	while (n == 4) kept.emplace_back(1000000, 1);
	volatile char large[20000000]; large[0] = f(200000);
#if defined(ONLINE_JUDGE) && defined(__OPTIMIZE__)
	puts("한");
#endif
}`,
	".java": `package study.week1; /* public class Wrong { */
public class Solution { static int n;
	static int outside() { return (new int[0])[n]; }
	static int f(int d) { return d == 0 && n == 0 ? 0 : f(d - 1) + 1; }
	public static void main(String[] args) throws Exception {
		n = System.in.read() - '0';
		if (n == 2) outside();
		if (n == 3) n /= n - 3;
		var kept = new java.util.ArrayList<byte[]>();
		while (n == 4) kept.add(new byte[1000000]);
		f(200000);
		if (System.getProperty("ONLINE_JUDGE") != null) System.out.println("한");
	}
}`,
	".go": `package main
import ("bytes"; "fmt"; "os")
var n, debug int; func outside() { _ = []int{}[n] }
func f(d int) int { if d == 0 && n == 0 { return 0 }; return f(d-1) + 1 }
func main() {
	fmt.Scan(&n)
	if n == 2 { outside() }
	if n == 3 { n /= debug }
	var kept [][]byte
	for n == 4 { kept = append(kept, bytes.Repeat([]byte{1}, 1e6)) }
	f(200000)
	if os.Getenv("ONLINE_JUDGE") != "" { fmt.Println("한") }
}`,
	".js": `const n = Number(require("fs").readFileSync(0, "utf8"));
const kept = [];
if (n === 2) kept[n][n];
if (n === 3) 1n / 0n;
while (n === 4) kept.push(Buffer.alloc(1e6, 1));
const f = (d) => (d === 0 && n === 0 ? 0 : f(d - 1) + 1);
f(200000);
if (process.env.ONLINE_JUDGE) console.log("한");`,
}

func TestEachLanguageRunsAsOnAJudgeAndNamesItsCrashes(t *testing.T) {
	t.Setenv("PYTHONUNBUFFERED", "1")
	for ending, source := range misbehaving {
		t.Run(ending, func(t *testing.T) {
			p := build(t, ending, source, 30*time.Second)
			if got := runOn(t, p, "0"); got.Ending != run.Finished || got.Output != "한\n" || got.Memory < 1<<20 || got.Time == 0 {
				t.Errorf("deep recursion: %+v", got)
			}
			outside := "index is out of range"
			if ending == ".js" {
				outside = "does not exist"
			}
			for input, want := range map[string]string{"1": "recursion", "2": outside, "3": "division by zero"} {
				got := runOn(t, p, input)
				if ending == ".cpp" && input != "3" {
					report := grading.Report{Verdict: grading.RuntimeError, Input: input, Reason: got.Reason, Memory: got.Memory}
					p.Diagnose(t.Context(), &report, nil)
					got.Reason, got.Line = report.Reason, report.SourceLine
				}
				if got.Ending != run.Crashed || !strings.Contains(got.Reason.Error(), want) || strings.Contains(got.Stderr, p.folder) {
					t.Errorf("want %s: %+v", want, got)
				}
				if input == "2" && got.Line != 3 {
					t.Errorf("want line 3: %+v", got)
				}
			}
			if got := runOn(t, p, "4"); got.Ending != run.OutOfMemory {
				t.Errorf("endless memory: %+v", got)
			}
		})
	}
}

func TestACompileErrorNamesTheReadersFileAndLine(t *testing.T) {
	for ending, source := range map[string]string{
		".py": "\n\nx = = 1", ".cpp": "\n\nint x = = 1;", ".c": "\n\nint x = = 1;", ".java": "class Main {\n\nint x = = 1; }", ".go": "package main\n\nvar x = = 1", ".js": "\n\nx = = 1",
	} {
		t.Run(ending, func(t *testing.T) {
			p := build(t, ending, source, time.Second)
			if got := runOn(t, p, ""); got.Ending != run.Uncompiled || got.Line != 3 || !strings.Contains(got.Source, "= = 1") || !strings.Contains(got.Stderr, p.name) {
				t.Errorf("%+v", got)
			}
		})
	}
}

func TestBothCppStandardsCompile(t *testing.T) {
	for _, source := range []string{"int concept; int main() {}", "consteval int f() { return 0; } int main() { return f(); }"} {
		if got := runOn(t, build(t, ".cpp", source, time.Minute), ""); got.Ending != run.Finished {
			t.Errorf("%s: %+v", source, got)
		}
	}
}

func TestWorkIsStoppedAtTheLimitAndWaitingLater(t *testing.T) {
	const limit = 50 * time.Millisecond
	for _, source := range []string{"while True: pass", "import time; time.sleep(1000)"} {
		if got := runOn(t, build(t, ".py", source, limit), ""); got.Ending != run.TimedOut {
			t.Errorf("%s: %+v", source, got)
		}
	}
	if got := runOn(t, build(t, ".py", "import time; time.sleep(1.2)", time.Second), ""); got.Ending != run.Finished {
		t.Errorf("waiting was charged: %+v", got)
	}
}

func TestTheJudgesOwnMemoryIsNotCharged(t *testing.T) {
	ballast := strings.Repeat("x", 200<<20)
	if got := runOn(t, build(t, ".py", "print(1)", time.Minute), ballast[:1]); got.Ending != run.Finished || got.Memory > 64<<20 {
		t.Errorf("%+v", got)
	}
}

func TestALongErrorKeepsBothEnds(t *testing.T) {
	const source = "import sys\nprint('first', *['IndexError'] * 2000, sep='\\n', file=sys.stderr)\n1 // 0"
	got := runOn(t, build(t, ".py", source, time.Minute), "")
	if !strings.HasPrefix(got.Stderr, "first\n") || !strings.Contains(got.Stderr, "\n…\n") || len(got.Stderr) > 4000 ||
		!strings.HasPrefix(got.Reason.Error(), "division by zero") {
		t.Errorf("%+v", got)
	}
}

func TestSourcesAsWindowsEditorsSaveThem(t *testing.T) {
	const source = "# coding: cp949\r\nprint('똠방')\r\n"
	cp949, _ := korean.EUCKR.NewEncoder().String(source)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(source)
	for _, saved := range []string{source, "\ufeff" + source, cp949, wide} {
		if got := runOn(t, build(t, ".PY", saved, time.Minute), ""); got.Output != "똠방\n" {
			t.Errorf("%q: %+v", saved, got)
		}
	}
}

func TestJavaNames(t *testing.T) {
	for source, want := range map[string][2]string{
		"class Main { public static void main(String[] a) {} }":                                       {"Main.java", "Main"},
		"class Node { public class In {} } public final class 풀이 { static void main(String[] a) {} }": {"풀이.java", "풀이"},
		"package a.b; // class X\nclass A { char c = '{'; String s = \"}\"; void /**/ main() {} }":    {"Main.java", "a.b.A"},
		"class Test { void main() {} } class Main { void main() {} }":                                 {"Main.java", "Main"},
	} {
		if file, class := javaNames(source); [2]string{file, class} != want {
			t.Errorf("%s: %s, %s", source, file, class)
		}
	}
}

func TestNodeKeepsALongOutputWhenToldToExit(t *testing.T) {
	got, err := build(t, ".js", `console.log("x".repeat(3e6)); process.exit()`, time.Minute).Run(t.Context(), "", 4e6)
	if err != nil || len(got.Output) != 3e6+1 {
		t.Errorf("%d bytes, %v", len(got.Output), err)
	}
}

func TestFillingMemoryIsNoTimeOutHoweverLongItTakes(t *testing.T) {
	const fills = "#include <vector>\nint main(int n, char**) { std::vector<int> all(175000000, n); return all[n] - 1; }"
	if got := runOn(t, build(t, ".cpp", fills, 30*time.Millisecond), ""); got.Ending != run.OutOfMemory {
		t.Errorf("%+v", got)
	}
}

//go:build unix

package grader_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A notebook composes cells into one program, as GoNB does.
type notebook struct {
	folder, home          string
	imports, declarations string
}

func newNotebook(t *testing.T) *notebook {
	t.Helper()
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	n := &notebook{folder: t.TempDir(), home: t.TempDir()}
	write(t, filepath.Join(n.folder, "go.mod"), "module cells\n\ngo 1.26\n")
	write(t, filepath.Join(n.folder, "go.work"), "go 1.26\n\nuse .\nuse \""+root+"\"\n")
	return n
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

var importing = regexp.MustCompile(`(?ms)^import (".*?"|\(.*?\))\n`)

// run returns what a cell prints.
func (n *notebook) run(t *testing.T, cell string) string {
	t.Helper()
	head, body, hasBody := strings.Cut(cell, "%%\n")
	n.imports += strings.Join(importing.FindAllString(head, -1), "")
	n.declarations += importing.ReplaceAllString(head, "")
	if !hasBody {
		return ""
	}
	// GoNB drops the imports that a cell does not use.
	imports := regexp.MustCompile(`"[^"]+"`).ReplaceAllStringFunc(n.imports, func(quoted string) string {
		if !strings.Contains(n.declarations+body, filepath.Base(strings.TrimSuffix(strings.Trim(quoted, `"`), "/v2"))+".") {
			return "_ " + quoted
		}
		return quoted
	})
	write(t, filepath.Join(n.folder, "main.go"),
		"package main\nimport \"flag\"\n"+imports+n.declarations+"func main() {\n\tflag.Parse()\n"+body+"\n}\n")
	n.command(t, n.folder, "", "go", "build", "-o", "cell", ".")
	return n.command(t, n.home, "", filepath.Join(n.folder, "cell"))
}

func (n *notebook) command(t *testing.T, folder, input string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	cmd.Dir, cmd.Stdin = folder, strings.NewReader(input)
	cmd.Env = append(os.Environ(), "GONB_TMP_DIR="+n.folder, "GOWORK=", "GOFLAGS=", "LC_ALL=C")
	output, err := cmd.CombinedOutput()
	if err != nil && (args[0] != "./grader" || cmd.ProcessState.ExitCode() != 1) {
		t.Fatalf("%v: %v\n%s", args, err, output)
	}
	return string(output)
}

func TestTheManualRunsAndSavesAGrader(t *testing.T) {
	if testing.Short() {
		t.Skip("it links programs")
	}
	manual, err := os.ReadFile("../../docs/problems.md")
	if err != nil {
		t.Fatal(err)
	}
	n := newNotebook(t)
	for _, cell := range regexp.MustCompile("(?s)```go\n(.*?)```\n(?:\n```text\n(.*?)```)?").FindAllStringSubmatch(string(manual), -1) {
		if got := n.run(t, cell[1]); got != cell[2] {
			t.Fatalf("%s\nprints %q, not %q", cell[1], got, cell[2])
		}
	}
	if linked := n.command(t, n.folder, "", "go", "list", "-deps", "."); strings.Contains(linked, "/lessons") || strings.Contains(linked, "echarts") {
		t.Errorf("an author's problem links the book:\n%s", linked)
	}

	if err := os.Mkdir(filepath.Join(n.home, "class"), 0o700); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(n.home, "class", "김하나_edit-distance.go"), "package main\n\nfunc main() {}\n")
	for _, c := range []struct{ args, input, want string }{
		{"grade class", "", "김하나   0       wrong answer"},
		{"list", "", "편집 거리"},
		{"show pair", "", "합이 S인 두 수를 찾아"},
		{"solve edit-distance", "kitten\nsitting\n", "3\n"},
		{"check pair --json -- ./grader solve pair", "", `"verdict":"accepted"`},
		{"check edit-distance --json -- echo 0", "", `"input":"b\na\n"`},
	} {
		if got := n.command(t, n.home, c.input, strings.Fields("./grader "+c.args)...); !strings.Contains(got, c.want) {
			t.Errorf("%s: %s", c.args, got)
		}
	}
	program, err := os.ReadFile(filepath.Join(n.home, "grader"))
	if err != nil || bytes.Contains(program, []byte("row[j+1]")) || bytes.Contains(program, []byte(n.folder)) {
		t.Errorf("the grader holds source or a path; %v", err)
	}

	write(t, filepath.Join(n.home, "notes"), "mine")
	got := n.run(t, `
func second(values []int) int {
	return values[1]
}

%%
fmt.Println(grader.Save("grader", ""), grader.Save("notes", ""))
late := problem.New(problem.Spec{Name: "late", Input: []problem.Shape{problem.List(1, problem.Int("a", 0, 9))}, Solution: func([]int) int { return 0 }})
fmt.Println(grader.Save("grader", ""))
for _, f := range []any{second, func(a []int) int { return a[2] }} {
	r, _ := late.Grade(f)
	fmt.Println(r.SourceLine, r.Remark)
}`)
	for _, want := range []string{
		"<nil> notes exists and is no grader", `problem "late" must be in a top-level variable, above %%` + "\n",
		"2 It stopped in line 2 of second", "5 It stopped in line 5, counting from %%\n",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

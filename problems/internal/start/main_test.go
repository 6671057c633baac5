package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestANewProblemPassesAtOnce(t *testing.T) {
	if testing.Short() || os.Getenv("ONLY") != "" {
		t.Skip("it builds a copy of the module")
	}
	root := t.TempDir()
	for _, folder := range []string{"algo", "internal", "judge", "problems", "solutions"} {
		if err := os.CopyFS(filepath.Join(root, folder), os.DirFS("../../../"+folder)); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range []string{"go.mod", "go.sum", "Makefile"} {
		text, err := os.ReadFile("../../../" + file)
		if err == nil {
			err = os.WriteFile(filepath.Join(root, file), text, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(root)
	t.Setenv("GOFLAGS", "-trimpath") // lets the next run, in another folder, use this one's build
	t.Setenv("ONLY", "999")
	if output, err := exec.CommandContext(t.Context(), "make", "new-problem", "NUMBER=999", "NAME=a-plus-b").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	output, err := exec.CommandContext(t.Context(), "go", "test", "-v", "-vet=off", "-run", "^TestProblem$/999", "./problems").CombinedOutput()
	if err != nil || !strings.Contains(string(output), "--- PASS: TestProblem/999/verify") {
		t.Fatalf("%v\n%s", err, output)
	}
}

func TestNothingIsOverwrittenOrMisnamed(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := start("999", "first"); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][3]string{
		{"999", "second", "problems/999 already exists"},
		{"998", "hanoi", "11729 already has the name"},
		{"", "", usage}, {"0998", "second", usage}, {"998", "Two words", usage},
	} {
		if err := start(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: %v", c, err)
		}
	}
	if folders, _ := filepath.Glob("*/*"); len(folders) != 2 {
		t.Errorf("the refusals left %q", folders)
	}
}

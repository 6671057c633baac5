// Package grader brings an author's problems to the terminal, as a program that
// takes the arguments of the algonote command: list, show, solve, check and grade.
//
// The program holds the reference solutions as machine code, and no source. That
// keeps no secret from a determined reader, and its solve prints any answer.
package grader

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/app/command"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
)

// Main runs the command on every problem that this program has made with
// problem.New, and exits. It is the whole main function of a grader that is
// written outside a notebook.
func Main() {
	os.Exit(command.Main(grading.Registered(), os.Args[1:]))
}

// Save, in a notebook cell, builds a grader for the problems in the notebook's
// top-level variables, and writes it to path. It verifies them first.
//
// The system is such as "windows/amd64", "darwin/arm64" or "linux/amd64"; ""
// means this one. A file at path is replaced only if it is an earlier grader.
func Save(path, system string) error {
	folder := os.Getenv("GONB_TMP_DIR")
	if folder == "" {
		return message.New("grader.Save works in a notebook cell; in a program, call grader.Main",
			"grader.Save는 노트북 셀에서만 쓸 수 있습니다. 일반 프로그램에서는 grader.Main을 호출해 주세요")
	}
	if err := verifyAll(); err != nil || grading.IsCopy() {
		return err
	}
	if system == "" {
		system = runtime.GOOS + "/" + runtime.GOARCH
	}
	goos, goarch, _ := strings.Cut(system, "/")
	if goos == "" || goarch == "" {
		return message.New("the system %q must be such as windows/amd64", "시스템 %q: windows/amd64처럼 적어 주세요", system)
	}
	if old, err := os.ReadFile(path); err == nil && !bytes.Contains(old, []byte("github.com/algonote/algonote/judge/grader.Main\x00")) {
		return message.New("%s exists and is no grader; choose another name", "%s: 채점기가 아닌 파일이 이미 있습니다. 다른 이름을 골라 주세요", path)
	}
	program, err := build(folder, "GOOS="+goos, "GOARCH="+goarch)
	if err == nil {
		err = os.WriteFile(path, program, 0o755)
	}
	if err != nil {
		return message.New("cannot save the grader: %v", "채점기를 저장할 수 없습니다: %v", err)
	}
	return nil
}

func verifyAll() error {
	problems := grading.Registered()
	if len(problems) == 0 {
		return message.New("there is no problem to save; make one with problem.New", "저장할 문제가 없습니다. problem.New로 문제를 먼저 만들어 주세요")
	}
	for _, p := range problems {
		if !p.IsTopLevel() {
			return message.New("a grader does not run the cell, so problem %q must be in a top-level variable, above %%%%",
				"채점기는 셀의 본문을 실행하지 않습니다. 문제 %q의 선언을 %%%% 위의 var로 옮겨 주세요", p.Name)
		}
		if _, err := grading.Find(nil, p.Name); err != nil {
			return err
		}
		if err := p.Verify(); err != nil {
			return err
		}
	}
	return nil
}

// Files are initialised in the order of their names, so this one comes after the
// cell's variables and init functions, and before its main.
const (
	entryName = "zz_grader.go"
	entry     = "package main\n\nimport algonoteGrader \"github.com/algonote/algonote/judge/grader\"\n\nfunc init() { algonoteGrader.Main() }\n"
)

// build compiles the cell with the entry laid over its folder, which stays as it is.
func build(folder string, env ...string) (program []byte, err error) {
	work, err := os.MkdirTemp("", "algonote-grader-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	source, overlay, output := filepath.Join(work, entryName), filepath.Join(work, "overlay.json"), filepath.Join(work, "grader")
	replacements, _ := json.Marshal(map[string]any{"Replace": map[string]string{entryName: source}}) // strings always encode
	if err := errors.Join(os.WriteFile(source, []byte(entry), 0o600), os.WriteFile(overlay, replacements, 0o600)); err != nil {
		return nil, err
	}
	cmd := exec.Command("go", "build", "-overlay", overlay, "-trimpath", "-ldflags=-s -w", "-o", output, ".")
	cmd.Dir, cmd.Env = folder, slices.Concat(os.Environ(), env)
	if complaint, err := cmd.CombinedOutput(); err != nil {
		return nil, message.New("%v\n%s", "%v\n%s", err, bytes.TrimSpace(complaint))
	}
	return os.ReadFile(output)
}

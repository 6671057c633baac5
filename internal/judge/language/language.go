// Package language builds a reader's source file, once, into a program that runs
// as it would on a contest judge.
package language

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

const (
	buildTimeLimit = 3 * time.Minute // Go's first build compiles its library too
	largestStack   = 256 << 20
)

// A Language is one that check takes as a source file.
type Language struct {
	Key     string // as package grading spells it
	endings []string
	plan    func(source string, room room) (plan, error)
}

// room is the memory that a program gets, in bytes.
type room struct{ memory, stack int64 }

// A plan is how one source is built and run, in a folder of its own.
type plan struct {
	file   string            // the source's name there
	extras map[string]string // more files
	builds [][]string        // commands, of which one must succeed
	run    []string
	env    []string
	// line finds the reader's line in a compiler's or a runtime's complaint.
	line *regexp.Regexp
}

var languages = []Language{
	{"python", []string{".py"}, planPython},
	{"cpp", []string{".cpp", ".cc", ".cxx"}, planCpp},
	{"java", []string{".java"}, planJava},
	{"go", []string{".go"}, planGo},
	{"js", []string{".js"}, planJavaScript},
}

// Of returns the language of a file, by its ending.
func Of(path string) (Language, bool) {
	for _, l := range languages {
		if slices.Contains(l.endings, strings.ToLower(filepath.Ext(path))) {
			return l, true
		}
	}
	return Language{}, false
}

// A Program is a built source file. Close removes it.
type Program struct {
	path      string
	lines     []string
	plan      plan
	contest   run.Contest
	complaint *string // of the compiler
}

// Build builds a copy of the file, so that nothing is written beside it. A source
// that does not compile is no error: running it gives the compiler's complaint.
func (l Language) Build(ctx context.Context, path string, timeLimit time.Duration, megabytes int) (*Program, error) {
	source, err := readSource(path)
	if err != nil {
		return nil, err
	}
	memory := int64(megabytes) << 20
	// Endless recursion must overflow the stack before it passes the memory limit.
	room := room{memory, min(memory/2, largestStack)}
	plan, err := l.plan(source, room)
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "algonote-")
	if err != nil {
		return nil, cannotBuild(err)
	}
	if name, isBuilt := strings.CutPrefix(plan.run[0], "./"); isBuilt {
		plan.run[0] = filepath.Join(folder, name)
	}
	p := &Program{path: path, lines: strings.Split(source, "\n"), plan: plan, contest: run.Contest{
		Command: plan.run, Folder: folder, Env: append(plan.env, "ONLINE_JUDGE=true"),
		Time: timeLimit, Memory: room.memory, Stack: room.stack,
	}}
	if err := p.build(ctx, source); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Program) build(ctx context.Context, source string) error {
	err := p.write(p.plan.file, source)
	for name, text := range p.plan.extras {
		err = errors.Join(err, p.write(name, text))
	}
	if err != nil {
		return cannotBuild(err)
	}
	for _, command := range p.plan.builds {
		complaint, failed, err := run.Tool(ctx, command, p.contest.Folder, p.plan.env, buildTimeLimit)
		if err != nil || !failed {
			p.complaint = nil
			return err
		}
		if p.complaint == nil {
			p.complaint = &complaint
		}
	}
	return nil
}

func (p *Program) write(name, text string) error {
	path := filepath.Join(p.contest.Folder, name)
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
}

func cannotBuild(err error) error {
	return message.New("cannot write to the temporary folder: %v", "임시 폴더에 쓸 수 없습니다: %v", err)
}

// Run runs the program on one input.
func (p *Program) Run(ctx context.Context, input string, outputLimit int) (outcome run.Outcome, err error) {
	if p.complaint != nil {
		outcome = run.Outcome{Ending: run.Uncompiled, Stderr: *p.complaint}
	} else if outcome, err = p.contest.Run(ctx, input, outputLimit); err != nil {
		return outcome, err
	}
	if match := p.plan.line.FindStringSubmatch(outcome.Stderr); match != nil && outcome.Ending != run.Finished {
		if line, _ := strconv.Atoi(match[1]); 1 <= line && line <= len(p.lines) {
			outcome.Line, outcome.Source = line, strings.TrimSpace(p.lines[line-1])
		}
	}
	// Messages name the reader's file, not its copy.
	outcome.Stderr = strings.NewReplacer(
		filepath.Join(p.contest.Folder, p.plan.file), p.path, "./"+p.plan.file, p.path, p.plan.file, p.path,
	).Replace(outcome.Stderr)
	return outcome, nil
}

// Close removes the program.
func (p *Program) Close() {
	_ = os.RemoveAll(p.contest.Folder) // what stays is in the system's temporary folder
}

// findTool returns the first of the programs that is installed.
func findTool(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", message.New("%s is not on the PATH: install it, or give your own command after --",
		"%s 프로그램이 PATH에 없습니다. 설치하거나, -- 뒤에 실행할 명령을 직접 적어 주세요", names[0])
}

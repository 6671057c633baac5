package language

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/algonote/algonote/internal/judge/cause"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

const largestStack = 256 << 20

// Options are the terms on which a program runs.
type Options struct {
	Time       time.Duration
	Megabytes  int
	Unconfined bool // it and its compiler may do whatever the user may

	// Shortcut may carry out a command of the build more cheaply. If it fails, the command is run.
	Shortcut func(command []string, folder string) (succeeded bool)
}

func (o Options) room() room {
	memory := int64(o.Megabytes) << 20
	// Endless recursion must overflow the stack before it passes the memory limit.
	return room{memory, min(memory/2, largestStack)}
}

// A Program is a built source file. Close removes it.
type Program struct {
	name, source string
	options      Options
	plan         plan
	folder       string
	contest      run.Contest
	complaint    *string // of the compiler
}

// Build builds the source in a temporary folder. A source that does not compile
// is no error: running it gives the compiler's complaint.
func Build(ctx context.Context, source Source, options Options) (*Program, error) {
	l, known := source.Language()
	switch {
	case !known:
		return nil, message.New("%s is in no language that can be graded", "%s: 채점할 수 있는 언어의 파일이 아닙니다", source.Name)
	case len(source.Content) > LargestSource:
		return nil, message.New("%s: a source file may have %d MB", "%s: 소스 파일은 %d MB까지 받습니다", source.Name, LargestSource>>20)
	}
	p, err := l.build(ctx, source.Name, source.Text(), options)
	if err != nil || p.complaint == nil || cause.Line(p.plan.file, *p.complaint) > 0 && !strings.Contains(*p.complaint, "denied") {
		return p, err
	}
	// The fault may be the toolchain's, which is no verdict on the source.
	empty, err := l.build(ctx, source.Name, l.empty, options)
	if err == nil {
		if empty.Close(); empty.complaint == nil {
			return p, nil
		}
		err = message.New("%s cannot even build an empty program here: %s", "여기서는 빈 프로그램도 빌드하지 못합니다(%s): %s",
			p.plan.builds[0][0], strings.TrimSpace(*empty.complaint))
	}
	p.Close()
	return nil, err
}

func (l Language) build(ctx context.Context, name, source string, options Options) (*Program, error) {
	plan, err := l.plan(source, options.room())
	if err != nil {
		return nil, err
	}
	return plan.carryOut(ctx, name, source, options)
}

func (plan plan) carryOut(ctx context.Context, name, source string, options Options) (*Program, error) {
	folder, err := os.MkdirTemp("", "algonote-")
	if err != nil {
		return nil, cannotBuild(err)
	}
	p := &Program{name: name, source: source, options: options, plan: plan, folder: folder, contest: run.Contest{
		Setting: run.Setting{
			Env: append(slices.Clip(plan.env), "ONLINE_JUDGE=true"), Readable: append(slices.Clip(plan.readable), folder), Unconfined: options.Unconfined,
		},
		Time: options.Time, Memory: options.room().memory, Stack: options.room().stack,
	}}
	for _, argument := range plan.run {
		if inside, found := strings.CutPrefix(argument, "./"); found {
			argument = filepath.Join(folder, inside)
		}
		p.contest.Command = append(p.contest.Command, argument)
	}
	if err := p.compile(ctx); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Program) compile(ctx context.Context) error {
	err := p.write(p.plan.file, p.source)
	for name, text := range p.plan.extras {
		err = errors.Join(err, p.write(name, text))
	}
	if err != nil {
		return cannotBuild(err)
	}
	if p.complaint, err = p.tryEach(ctx, p.plan.builds...); err == nil && p.complaint == nil && p.plan.link != nil {
		p.complaint, err = p.tryEach(ctx, p.plan.link)
	}
	return err
}

// tryEach stops at the first command that succeeds, or returns the first complaint.
func (p *Program) tryEach(ctx context.Context, commands ...[]string) (first *string, err error) {
	for _, command := range commands {
		if p.options.Shortcut != nil && p.options.Shortcut(command, p.folder) {
			return nil, nil
		}
		complaint, failed, err := p.contest.Tool(ctx, command, p.folder)
		if err != nil || !failed {
			return nil, err
		}
		if first == nil {
			first = &complaint
		}
	}
	return first, nil
}

func (p *Program) write(name, text string) error {
	path := filepath.Join(p.folder, name)
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
}

func cannotBuild(err error) error {
	return message.New("cannot write to the temporary folder: %v", "임시 폴더에 쓸 수 없습니다: %v", err)
}

// Run runs the program on one input.
func (p *Program) Run(ctx context.Context, input string, outputLimit int) (outcome run.Outcome, err error) {
	if p.complaint != nil {
		outcome = run.Outcome{Ending: run.Uncompiled, Stderr: *p.complaint}
		if found := cause.Of(outcome.Stderr, ""); found.Kind == cause.Unlinked {
			outcome.Reason = found.Text
		}
	} else if outcome, err = p.contest.Run(ctx, input, outputLimit); err != nil {
		return outcome, err
	}
	if outcome.Ending != run.Finished {
		outcome.Line, outcome.Source = p.blamed(outcome.Stderr)
	}
	// Messages name the reader's file, not its copy.
	outcome.Stderr = strings.NewReplacer(
		filepath.Join(p.folder, p.plan.file), p.name, "./"+p.plan.file, p.name, p.plan.file, p.name,
	).Replace(outcome.Stderr)
	return outcome, nil
}

// Contest returns a copy of the command and the terms with which the program is run.
func (p *Program) Contest() run.Contest {
	contest := p.contest
	contest.Command = slices.Clone(contest.Command)
	return contest
}

// blamed returns the line of the source that a complaint names, and its text.
func (p *Program) blamed(complaint string) (int, string) {
	lines := strings.Split(p.source, "\n")
	if line := cause.Line(p.plan.file, complaint); 1 <= line && line <= len(lines) {
		return line, strings.TrimSpace(lines[line-1])
	}
	return 0, ""
}

// Close removes the program.
func (p *Program) Close() {
	_ = os.RemoveAll(p.folder) // what stays is in the system's temporary folder
}

package run

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/algonote/algonote/internal/message"
)

const waitingTime = 3 * time.Second

// A Contest runs a program as contest judges do: under limits, with a large
// stack, and with its input in a file, which some programs map or measure.
type Contest struct {
	Command []string
	Folder  string   // to run in
	Env     []string // added to the environment

	Time          time.Duration
	Memory, Stack int64 // bytes
}

// Run charges the lesser of processor time and clock time, so that neither a busy
// machine nor a runtime's helper threads count against the program.
func (c Contest) Run(ctx context.Context, input string, outputLimit int) (Outcome, error) {
	stdin, err := openWith(filepath.Join(c.Folder, ".stdin"), input)
	if err != nil {
		return Outcome{}, message.New("cannot write the program's input: %v", "프로그램에 줄 입력을 쓸 수 없습니다: %v", err)
	}
	defer func() { _ = stdin.Close() }() // it was only read
	command := withStack(c.Command, c.Stack)
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Stdin = c.Folder, stdin
	cmd.Env = append(cmd.Environ(), c.Env...)

	p := newProcess(outputLimit)
	p.stackSize = c.Stack
	// A program that waits is charged nothing, so the clock must end it. That also
	// ends a slow one on a system that gives no samples.
	isWaiting := func() bool { return p.clock-p.lastBusy > c.Time+waitingTime || p.clock > 30*c.Time+waitingTime }
	charged := func() time.Duration { return min(p.clock, p.processor) }
	if err := p.run(ctx, cmd, func() bool { return charged() > c.Time || isWaiting() || p.memory > c.Memory }); err != nil {
		return Outcome{}, err
	}

	outcome := p.outcome()
	outcome.Time, outcome.Stderr = charged(), p.stderr.both()
	switch {
	case outcome.Ending == Flooded:
	case p.memory > c.Memory, outcome.Ending == Crashed && lacksMemory(outcome.Stderr):
		outcome.Ending = OutOfMemory
		outcome.Reason = message.New("the program needed more than %d MB", "프로그램에 %d MB보다 많은 메모리가 필요했습니다", c.Memory>>20)
	case outcome.Time > c.Time:
		outcome.Ending, outcome.Reason = TimedOut, outOfTime(c.Time)
	case p.stopped && outcome.Ending == Crashed:
		outcome.Ending = TimedOut
		outcome.Reason = message.New("the program was stopped after %.1f s, most of which it spent waiting",
			"프로그램이 거의 계산하지 않고 기다리기만 해서 %.1f초 만에 멈추었습니다", p.clock.Seconds())
	}
	outcome.Fatal = outcome.Ending != Finished && p.memory > c.Stack/2 // too slow to repeat often
	return outcome, nil
}

func openWith(path, text string) (*os.File, error) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		return nil, err
	}
	return os.Open(path)
}

// Tool runs a compiler or the like in a folder, and returns the ends of what it
// said if it failed. It is stopped, with its children, at the time limit.
func Tool(ctx context.Context, command []string, folder string, env []string, timeLimit time.Duration) (complaint string, failed bool, err error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = folder
	cmd.Env = append(cmd.Environ(), env...)
	p := newProcess(1 << 20)
	if err := p.run(ctx, cmd, func() bool { return p.clock > timeLimit }); err != nil {
		return "", false, err
	}
	if p.stopped {
		return "", false, message.New("%s did not end within %g s", "%s 실행이 %g초 안에 끝나지 않았습니다", command[0], timeLimit.Seconds())
	}
	return p.stdout.text.String() + p.stderr.both(), !p.state.Success(), nil
}

package run

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/algonote/algonote/internal/message"
)

// How long output may still arrive from a process that left its group.
const drainTime = time.Second

// Program runs command, with no shell, on input. When it ends, so do the
// processes that it started. The error is for a command that cannot start, or
// a cancelled ctx.
func Program(ctx context.Context, command []string, input string, timeLimit time.Duration, outputLimit int) (Outcome, error) {
	running, stop := context.WithTimeout(ctx, timeLimit)
	defer stop()
	stdout := &cappedWriter{limit: outputLimit, overflow: stop}
	stderr := &tailWriter{limit: 2000}
	cmd := exec.CommandContext(running, command[0], command[1:]...)
	if err := runAndSweep(cmd, input, stdout, stderr); err != nil && running.Err() == nil {
		return Outcome{}, message.New("cannot run %s: %v", "실행할 수 없습니다: %s (%v)", command[0], err)
	}
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}

	outcome := Outcome{Output: stdout.text.String()}
	switch {
	case stdout.full:
		outcome = flooded(outcome.Output)
	case cmd.ProcessState != nil && cmd.ProcessState.Success():
	case errors.Is(running.Err(), context.DeadlineExceeded):
		outcome.Ending = TimedOut
		outcome.Reason = message.New("the program did not end within %v", "프로그램이 %v 안에 끝나지 않았습니다", timeLimit)
	default:
		outcome.Ending = Crashed
		outcome.Reason = message.New("the program ended with %v", "프로그램이 비정상 종료했습니다(%v)", cmd.ProcessState.String())
	}
	outcome.Stderr = strings.ToValidUTF8(string(stderr.text), "")
	return outcome, nil
}

// runAndSweep makes its own pipes, because with those of package exec, Wait
// also waits for every child that inherited one.
func runAndSweep(cmd *exec.Cmd, input string, stdout, stderr io.Writer) error {
	out, drainOut, err := pipeTo(stdout)
	if err != nil {
		return err
	}
	defer drainOut()
	errs, drainErrs, err := pipeTo(stderr)
	if err != nil {
		return err
	}
	defer drainErrs()
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = out, errs, ownGroup()
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() {
		_, _ = io.WriteString(stdin, input) // a program need not read its input
		_ = stdin.Close()
	}()
	_ = cmd.Wait() // the result is in cmd.ProcessState
	killGroup(cmd.Process.Pid)
	return nil
}

// pipeTo returns a pipe that is copied to w, and a function that waits for the
// copy to end.
func pipeTo(w io.Writer) (pipe *os.File, drain func(), err error) {
	from, pipe, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	copied := make(chan struct{})
	go func() {
		_, _ = io.Copy(w, from) // it ends at the deadline at the latest
		close(copied)
	}()
	return pipe, func() {
		_ = pipe.Close()
		_ = from.SetReadDeadline(time.Now().Add(drainTime))
		<-copied
		_ = from.Close()
	}, nil
}

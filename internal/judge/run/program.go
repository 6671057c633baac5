package run

import (
	"context"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/algonote/algonote/internal/message"
)

const (
	drainTime   = time.Second // how long output may still arrive from a process that left its group
	sampleEvery = 4 * time.Millisecond
	stderrTail  = 2000
)

// Program runs command, with no shell, on input, and times it by the clock. When
// it ends, so do the processes that it started. The error is for a command that
// cannot start, or a cancelled ctx.
func Program(ctx context.Context, command []string, input string, timeLimit time.Duration, outputLimit int) (Outcome, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin = strings.NewReader(input)
	p := newProcess(outputLimit)
	if err := p.run(ctx, cmd, func() bool { return p.clock > timeLimit }); err != nil {
		return Outcome{}, err
	}
	outcome := p.outcome()
	outcome.Time, outcome.Stderr = p.clock, p.stderr.end()
	if p.stopped && outcome.Ending == Crashed {
		outcome.Ending, outcome.Reason = TimedOut, outOfTime(timeLimit)
	}
	return outcome, nil
}

func outOfTime(limit time.Duration) *message.Message {
	return message.New("the program did not end within %g s", "프로그램이 %g초 안에 끝나지 않았습니다", limit.Seconds())
}

// A usage is what a process has taken so far. Zero stands for unknown.
type usage struct {
	processor     time.Duration
	memory, stack int64 // peaks, in bytes
}

func (u *usage) raise(to usage) {
	*u = usage{max(u.processor, to.processor), max(u.memory, to.memory), max(u.stack, to.stack)}
}

// A process is one watched run of a program.
type process struct {
	usage
	clock     time.Duration
	lastBusy  time.Duration // the clock when processor last grew
	stackSize int64         // the most that its stack may grow to, if known
	stdout    cappedWriter
	stderr    endsWriter
	flood     chan struct{}
	stopped   bool // it passed a limit
	state     *os.ProcessState
}

func newProcess(outputLimit int) *process {
	p := &process{flood: make(chan struct{}), stderr: endsWriter{tail: tailWriter{limit: stderrTail}}}
	p.stdout = cappedWriter{limit: outputLimit, overflow: sync.OnceFunc(func() { close(p.flood) })}
	return p
}

// run makes its own pipes, because with those of package exec, Wait also waits
// for every child that inherited one.
func (p *process) run(ctx context.Context, cmd *exec.Cmd, overLimit func() bool) (err error) {
	defer func() {
		if ctx.Err() != nil {
			err = ctx.Err()
		} else if err != nil {
			err = message.New("cannot run %s: %v", "실행할 수 없습니다: %s (%v)", cmd.Args[0], err)
		}
	}()
	out, drainOut, err := pipeTo(&p.stdout)
	if err != nil {
		return err
	}
	defer drainOut()
	errs, drainErrs, err := pipeTo(&p.stderr)
	if err != nil {
		return err
	}
	defer drainErrs()
	cmd.Stdout, cmd.Stderr = out, errs
	if err := feedAside(cmd); err != nil {
		return err
	}
	family, err := startFamily(cmd)
	if err != nil {
		return err
	}
	defer family.release()
	p.watch(ctx, cmd, family, overLimit)
	return nil
}

// feedAside keeps Wait from waiting for a child that holds unread input.
func feedAside(cmd *exec.Cmd) error {
	input, isText := cmd.Stdin.(*strings.Reader)
	if !isText {
		return nil
	}
	cmd.Stdin = nil
	stdin, err := cmd.StdinPipe()
	if err == nil {
		go func() {
			_, _ = io.Copy(stdin, input) // a program need not read its input
			_ = stdin.Close()
		}()
	}
	return err
}

func (p *process) watch(ctx context.Context, cmd *exec.Cmd, family family, overLimit func() bool) {
	start := time.Now()
	ended := make(chan time.Duration, 1)
	go func() {
		_ = cmd.Wait() // the result is in cmd.ProcessState
		ended <- time.Since(start)
	}()
	ticks := time.NewTicker(sampleEvery)
	defer ticks.Stop()
	for running := true; running; {
		now := family.sample()
		if p.clock = time.Since(start); now.processor > p.processor {
			p.lastBusy = p.clock
		}
		p.raise(now)
		if p.stopped = overLimit(); p.stopped {
			break
		}
		select {
		case <-ticks.C:
		case clock := <-ended:
			ended <- clock
			running = false
		case <-p.flood:
			running = false
		case <-ctx.Done():
			running = false
		}
	}
	family.kill()
	p.clock, p.state = <-ended, cmd.ProcessState
	p.raise(family.total(p.state))
}

// outcome tells how the process ended, leaving the limits to the caller.
func (p *process) outcome() Outcome {
	outcome := Outcome{Output: p.stdout.text.String()}
	switch {
	case p.stdout.full:
		outcome = flooded(outcome.Output)
	case !p.state.Success():
		outcome.Ending, outcome.Reason = Crashed, p.causeOfCrash()
	}
	outcome.Memory = p.memory
	return outcome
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

package run

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"github.com/algonote/algonote/internal/judge/cause"
	"github.com/algonote/algonote/internal/judge/confine"
	"github.com/algonote/algonote/internal/message"
)

const (
	drainTime   = time.Second // how long errors may still arrive from a process that left its group
	sampleEvery = 10 * time.Millisecond
	stdinName   = ".stdin"
	stdoutName  = ".stdout"
)

// terms are the limits that the system itself enforces. Sizes are in bytes.
type terms struct {
	Time                  time.Duration
	FileSize, Stack, Data int64
	Policy                *confine.Policy // nil for an unconfined run
}

// lastSecond is when the system ends a run whose judge has stopped watching.
func (t terms) lastSecond() int64 { return int64(t.Time/time.Second) + 2 }

// A usage is what a process has taken so far. Zero stands for unknown.
type usage struct {
	Processor     time.Duration
	Memory, Stack int64 // peaks, in bytes
}

func (u *usage) raise(to usage) {
	*u = usage{max(u.Processor, to.Processor), max(u.Memory, to.Memory), max(u.Stack, to.Stack)}
}

// clock stands still while this process is suspended.
var clock struct {
	sync.RWMutex
	suspended time.Duration
}

func now() time.Time {
	clock.RLock()
	defer clock.RUnlock()
	return time.Now().Add(-clock.suspended)
}

// A process is one watched run of a program. As on a contest judge, its input and
// output are files: some programs map the one, and Node drops what it has not yet
// written to a pipe when it is told to exit.
type process struct {
	folder      string // made for this run
	outputLimit int
	family      family
	stdout      *os.File
	stdoutInfo  os.FileInfo

	usage
	sampledMemory int64
	elapsed       time.Duration
	waited        time.Duration // the part of elapsed in which it had nothing to compute
	stopped       bool          // it passed a limit
	state         *os.ProcessState
	output        string // up to one byte more than the limit
	stderr        endsWriter
}

func newProcess(outputLimit int) (*process, error) {
	folder, err := os.MkdirTemp("", "algonote-run-")
	if err != nil {
		return nil, message.New("cannot write to the temporary folder: %v", "임시 폴더에 쓸 수 없습니다: %v", err)
	}
	return &process{folder: folder, outputLimit: outputLimit, stderr: newEndsWriter(stderrKept)}, nil
}

func (p *process) close() {
	_ = os.RemoveAll(p.folder) // what stays is in the system's temporary folder
}

func (p *process) run(ctx context.Context, cmd *exec.Cmd, t *terms, input string, overLimit func() bool) (err error) {
	name := cmd.Args[0]
	defer func() {
		if ctx.Err() != nil {
			err = ctx.Err()
		} else if err != nil {
			err = message.New("cannot run %s: %v", "실행할 수 없습니다: %s (%v)", name, err)
		}
	}()
	if t != nil && t.Policy != nil {
		if err := confine.Available(); err != nil {
			return err
		}
	}
	stdin, err := p.create(stdinName, input, os.O_RDONLY)
	if err != nil {
		return err
	}
	defer func() { _ = stdin.Close() }()
	if p.stdout, err = p.create(stdoutName, "", os.O_RDWR|os.O_APPEND); err != nil {
		return err
	}
	defer func() { _ = p.stdout.Close() }()
	if p.stdoutInfo, err = p.stdout.Stat(); err != nil {
		return err
	}
	stderr, drain, err := pipeTo(&p.stderr)
	if err != nil {
		return err
	}
	defer drain()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, p.stdout, stderr
	if p.family, err = startFamily(cmd, t); err != nil {
		return err
	}
	defer p.family.release()
	if err := p.watch(ctx, overLimit); err != nil {
		return err
	}
	output, err := io.ReadAll(io.NewSectionReader(p.stdout, 0, int64(p.outputLimit)+1))
	p.output = string(output)
	return err
}

func (p *process) create(name, text string, flags int) (*os.File, error) {
	path := filepath.Join(p.folder, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		return nil, err
	}
	return os.OpenFile(path, flags, 0)
}

func (p *process) watch(ctx context.Context, overLimit func() bool) (err error) {
	start, ended := now(), make(chan struct{})
	go func() {
		p.state, err = p.family.leader.Wait()
		close(ended)
	}()
	ticks := time.NewTicker(sampleEvery)
	defer ticks.Stop()
	for running := true; running && !p.stopped; {
		select {
		case <-ticks.C:
			p.sample(now().Sub(start))
			p.stopped = overLimit() || p.written() > int64(p.outputLimit)
		case <-ended:
			running = false
		case <-ctx.Done():
			running = false
		}
	}
	p.family.kill()
	if <-ended; err == nil {
		p.elapsed, p.sampledMemory = now().Sub(start), p.Memory
		p.raise(p.family.total(p.state))
	}
	return err
}

func (p *process) sample(elapsed time.Duration) {
	used := p.family.sample()
	if used.Processor <= p.Processor && !p.family.isRunnable() {
		// A sample that comes late says nothing of the time before it.
		p.waited += min(elapsed-p.elapsed, 2*sampleEvery)
	}
	p.elapsed = elapsed
	p.raise(used)
}

func (p *process) written() int64 {
	info, err := p.stdout.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}

// inheritedPeak reports whether the kernel's figure may be that of the process
// that made this one, from which it starts.
func (p *process) inheritedPeak() bool { return p.Memory <= p.family.before.Memory+1<<20 }

// outcome tells how the process ended, leaving the limits to the caller.
func (p *process) outcome() Outcome {
	outcome := Outcome{Output: p.output}
	switch {
	case len(p.output) > p.outputLimit:
		outcome = flooded(p.output)
	case !p.state.Success():
		found := cause.Of(p.stderr.both(), p.state.String())
		outcome.Ending, outcome.Cause, outcome.Reason = Crashed, found.Kind, found.Message()
	}
	outcome.Memory = p.Memory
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

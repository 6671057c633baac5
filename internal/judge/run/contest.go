package run

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/algonote/algonote/internal/judge/cause"
	"github.com/algonote/algonote/internal/judge/confine"
	"github.com/algonote/algonote/internal/message"
)

const (
	waitingTime = 3 * time.Second
	folderLimit = 64 << 20 // for a program's own files together
	emptyFile   = 64 << 10 // what each counts for, besides its bytes

	toolTime     = 3 * time.Minute
	toolMemory   = 4 << 30
	toolFileSize = 1 << 30
)

// A Setting is what a program or its compiler finds around it.
type Setting struct {
	Env        []string // added to the environment
	Readable   []string // besides the system and the folder that it runs in
	Unconfined bool     // it may do whatever the user may
}

// command makes one that runs in a folder, with the policy that keeps it there.
func (s Setting) command(command []string, folder string, isCompiler bool) (*exec.Cmd, *confine.Policy) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = folder
	if s.Unconfined {
		cmd.Env = append(cmd.Environ(), s.Env...)
		return cmd, nil
	}
	cmd.Env = slices.Concat([]string{
		"PATH=" + os.Getenv("PATH"), "LD_LIBRARY_PATH=" + os.Getenv("LD_LIBRARY_PATH"), "LANG=C.UTF-8", "HOME=" + folder, "TMPDIR=" + folder,
	}, s.Env)
	return cmd, &confine.Policy{Folder: folder, Readable: s.Readable, Compiler: isCompiler}
}

// Tool runs a compiler or the like in a folder, and returns the ends of what it
// said. It is stopped, with its children, if it takes minutes.
func (s Setting) Tool(ctx context.Context, command []string, folder string) (complaint string, failed bool, err error) {
	p, err := newProcess(1 << 20)
	if err != nil {
		return "", false, err
	}
	defer p.close()
	cmd, policy := s.command(command, folder, true)
	t := &terms{Time: toolTime, FileSize: toolFileSize, Data: toolMemory, Policy: policy}
	if err := p.run(ctx, cmd, t, "", func() bool { return p.Processor+p.waited > toolTime }); err != nil {
		return "", false, err
	}
	if p.stopped {
		return "", false, message.New("%s did not end within %g s", "%s 실행이 %g초 안에 끝나지 않았습니다", command[0], toolTime.Seconds())
	}
	return p.output + p.stderr.both(), !p.state.Success(), nil
}

// A Contest runs a program as contest judges do: under limits, with a large
// stack, and each time in a new, empty folder.
type Contest struct {
	Setting
	Command []string

	Time          time.Duration
	Memory, Stack int64 // bytes
	LongStderr    bool  // keep enough of it for a sanitizer's report
}

// timeToFill is generous, as the system's time to hand out memory varies severalfold. A program that
// is filling its memory runs that long, so that which limit it passes does not depend on the machine.
func timeToFill(bytes int64) time.Duration { return time.Duration(bytes>>20) * 10 * time.Millisecond }

// Run charges processor time alone, which other work on the machine hardly changes.
func (c Contest) Run(ctx context.Context, input string, outputLimit int) (Outcome, error) {
	p, err := newProcess(outputLimit)
	if err != nil {
		return Outcome{}, err
	}
	defer p.close()
	if c.LongStderr {
		p.stderr = newEndsWriter(32 * stderrKept)
	}
	cmd, policy := c.command(c.Command, p.folder, false)
	t := &terms{Time: max(c.Time, timeToFill(c.Memory)), FileSize: int64(max(folderLimit, outputLimit)) + 1, Stack: c.Stack, Policy: policy}
	var hoards bool
	if err := p.run(ctx, cmd, t, input, func() bool {
		hoards = p.ownFiles(len(input))+p.family.removedFiles() > folderLimit
		// A program that waits is charged nothing, so that must end it by itself.
		return hoards || p.Processor > max(c.Time, timeToFill(p.Memory)) || p.waited > c.Time+waitingTime || p.Memory > c.Memory
	}); err != nil {
		return Outcome{}, err
	}
	if p.inheritedPeak() && p.Memory > c.Memory { // the limit is less than a launcher takes
		p.Memory = p.sampledMemory
	}

	outcome := p.outcome()
	outcome.Time, outcome.Stderr = p.Processor, p.stderr.both()
	switch {
	case outcome.Ending == Flooded:
	case hoards || p.ownFiles(len(input)) > folderLimit:
		outcome.Ending = Flooded
		outcome.Reason = message.New("the program wrote more than %d MB of files", "프로그램이 파일을 %d MB보다 많이 썼습니다", folderLimit>>20)
	case p.Memory > c.Memory, outcome.Cause == cause.Memory:
		outcome.Ending = OutOfMemory
		outcome.Reason = message.New("the program needed more than %d MB", "프로그램에 %d MB보다 많은 메모리가 필요했습니다", c.Memory>>20)
	case outcome.Cause == cause.Stack: // the time may run out while the runtime lists the calls
	case outcome.Time > c.Time:
		outcome.Ending, outcome.Reason = TimedOut, outOfTime(c.Time)
	case p.stopped && outcome.Ending == Crashed:
		outcome.Ending = TimedOut
		outcome.Reason = message.New("the program was stopped after %.1f s, most of which it spent waiting",
			"프로그램이 거의 계산하지 않고 기다리기만 해서 %.1f초 만에 멈추었습니다", p.elapsed.Seconds())
	case outcome.Cause == cause.Access && p.Stack > c.Stack/2:
		outcome.Cause, outcome.Reason = cause.Stack, cause.Named("stack overflow").Text
	}
	outcome.Fatal = outcome.Ending != Finished && p.Memory > c.Stack/2 // too slow to repeat often
	return outcome, nil
}

// ownFiles is the size of the folder's files, less the input and the output.
func (p *process) ownFiles(input int) (bytes int64) {
	files, _ := os.ReadDir(p.folder) // only an unconfined program can hide it
	for _, file := range files {
		if info, err := file.Info(); err == nil && !os.SameFile(info, p.stdoutInfo) {
			bytes += info.Size() + emptyFile
		}
	}
	return bytes - int64(input)
}

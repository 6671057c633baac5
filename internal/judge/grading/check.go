package grading

import (
	"context"
	"time"

	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

// commandAllowance is for a command's unknown language, and for being timed by the clock.
const commandAllowance = 3 * time.Second

// CheckOptions adjust [Problem.Check]. The zero value is ready to use.
type CheckOptions struct {
	Seed      uint64         // chooses the random cases
	TimeLimit time.Duration  // for each run, by the clock; 0 means 3 s more than the problem's limit, and at least 5 s
	Progress  func(Progress) // called before each case, and once before shrinking
}

// Check grades a program that reads standard input and writes standard output.
// It runs command, the program and its arguments, once for each case and with
// no shell. On Unix, the processes that a run starts end with it.
//
// A rejected program is no error. An error means that the command could not be
// started, or that ctx was cancelled.
func (p *Problem) Check(ctx context.Context, command []string, options CheckOptions) (Report, error) {
	if len(command) == 0 {
		return Report{}, message.New("there is no command to check", "채점할 명령이 없습니다")
	}
	if err := p.Err(); err != nil {
		return Report{}, err
	}
	if options.TimeLimit <= 0 {
		options.TimeLimit = p.task.Limits.ofFunction() + commandAllowance
	}
	return p.Judge(func(input string, outputLimit int) (run.Outcome, error) {
		return run.Program(ctx, command, input, options.TimeLimit, outputLimit)
	}, Options{Seed: options.Seed, Progress: options.Progress, TimeLimit: options.TimeLimit})
}

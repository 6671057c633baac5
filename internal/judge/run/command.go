package run

import (
	"context"
	"os/exec"
	"time"

	"github.com/algonote/algonote/internal/message"
)

// Program runs the user's own command, unconfined and with no shell, on input. It
// is charged the time in which it computes or waits, as it may be waiting for
// work done elsewhere, but not that in which other programs hold the processor.
// When it ends, so do the processes that it started. The error is for a command
// that cannot start, or a cancelled ctx.
func Program(ctx context.Context, command []string, input string, timeLimit time.Duration, outputLimit int) (Outcome, error) {
	p, err := newProcess(outputLimit)
	if err != nil {
		return Outcome{}, err
	}
	defer p.close()
	charged := func() time.Duration { return min(p.elapsed, p.Processor+p.waited) }
	if err := p.run(ctx, exec.Command(command[0], command[1:]...), nil, input, func() bool { return charged() > timeLimit }); err != nil {
		return Outcome{}, err
	}
	outcome := p.outcome()
	outcome.Time, outcome.Stderr = charged(), p.stderr.end()
	if p.inheritedPeak() {
		outcome.Memory = p.sampledMemory
	}
	if p.stopped && outcome.Ending == Crashed {
		outcome.Ending, outcome.Reason = TimedOut, outOfTime(timeLimit)
	}
	return outcome, nil
}

func outOfTime(limit time.Duration) *message.Message {
	return message.New("the program did not end within %g s", "프로그램이 %g초 안에 끝나지 않았습니다", limit.Seconds())
}

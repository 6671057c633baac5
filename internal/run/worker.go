package run

import (
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/algonote/algonote/internal/message"
)

// workerVariable is set in the environment of a worker.
const workerVariable = "ALGONOTE_WORKER"

// A worker keeps its own time. This only covers one that has stopped answering.
const patience = 2 * time.Minute

// A Worker is a copy of the running program that calls a function for it. The
// copy runs main from the start, learns from Assignment that it is a worker,
// and calls Serve when it has the function in hand.
type Worker struct {
	Assignment string

	cmd               *exec.Cmd // nil between processes
	requests, replies *os.File
	stderr            *tailWriter
}

// Call runs the function on input, in a new process if the last one ended.
// The error is for a worker that cannot start.
func (w *Worker) Call(input string, outputLimit int) (Outcome, error) {
	if w.cmd == nil {
		if err := w.start(); err != nil {
			return Outcome{}, err
		}
	}
	reply, err := w.exchange(frame{outputLimit, input})
	if err == nil && reply.number == returned {
		return Outcome{Output: reply.text}, nil
	}
	if err == nil && reply.number == panicked {
		return panicOutcome(reply.text), nil
	}

	w.Stop()
	var outcome Outcome
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded) || reply.number == tooSlow:
		outcome = Outcome{Ending: TimedOut, Reason: message.New(
			"the function did not return in time: it is too slow, or a loop never ends",
			"함수가 제한 시간 안에 끝나지 않았습니다. 너무 느리거나 끝나지 않는 반복이 있습니다")}
	case err != nil:
		outcome = Outcome{Ending: Crashed, Reason: causeOfDeath(string(w.stderr.text))}
	case reply.number == tooLong:
		outcome = flooded(reply.text)
	default:
		outcome = Outcome{Ending: Crashed, Reason: outOfMemory()}
	}
	outcome.Fatal = true
	return outcome, nil
}

// Stop ends the worker's process, if it has one.
func (w *Worker) Stop() {
	if w.cmd == nil {
		return
	}
	// All of these may fail on a process that is already dead.
	_ = w.cmd.Process.Kill()
	_ = w.cmd.Wait()
	_ = w.requests.Close()
	_ = w.replies.Close()
	w.cmd = nil
}

func (w *Worker) start() error {
	if !canStartWorkers {
		return message.New("grading a function needs Linux, macOS or WSL", "함수를 채점하려면 Linux, macOS 또는 WSL이 필요합니다")
	}
	if err := w.launch(); err != nil {
		return message.New("cannot start the grading process: %v", "채점 프로세스를 시작할 수 없습니다: %v", err)
	}
	if _, err := w.exchange(frame{text: w.Assignment}); err != nil {
		w.Stop()
		return message.New(
			"grading runs the program again, and the second run did not reach this call; make the same calls on every run",
			"채점은 셀을 처음부터 다시 실행하는데, 이번에는 이 채점 호출에 이르지 못했습니다. 실행할 때마다 같은 호출을 하도록 고쳐 주세요")
	}
	return nil
}

func (w *Worker) launch() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	theirRequests, requests, err := os.Pipe()
	if err != nil {
		return err
	}
	defer func() { _ = theirRequests.Close() }()
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return errors.Join(err, requests.Close())
	}
	defer func() { _ = theirReplies.Close() }()

	// Standard output is dropped, and without GoNB's pipes nothing is drawn.
	cmd := exec.Command(self, os.Args[1:]...)
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return strings.HasPrefix(setting, "GONB_PIPE=") || strings.HasPrefix(setting, "GONB_PIPE_BACK=")
	}), workerVariable+"=1")
	cmd.ExtraFiles = []*os.File{theirRequests, theirReplies}
	w.stderr = &tailWriter{limit: 256 << 10}
	cmd.Stderr, cmd.WaitDelay = w.stderr, drainTime
	if err := cmd.Start(); err != nil {
		return errors.Join(err, requests.Close(), replies.Close())
	}
	w.cmd, w.requests, w.replies = cmd, requests, replies
	return nil
}

func (w *Worker) exchange(request frame) (frame, error) {
	deadline := time.Now().Add(patience)
	if err := errors.Join(w.requests.SetDeadline(deadline), w.replies.SetDeadline(deadline)); err != nil {
		return frame{}, err
	}
	if err := request.write(w.requests); err != nil {
		return frame{}, err
	}
	return readFrame(w.replies)
}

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

// Without these variables a copy of a cell draws nothing.
var notebookPipes = []string{"GONB_PIPE", "GONB_PIPE_BACK"}

// A worker keeps its own time. This only covers one that has stopped answering.
const patience = 2 * time.Minute

// A Worker is a copy of the running program that calls a function for it. The
// copy runs main from the start, learns from Assignment that it is a worker,
// and calls Serve when it has the function in hand.
type Worker struct {
	Function   Function
	Arguments  []string
	Assignment string
	Printed    bool // some call has printed, as known after Stop

	cmd               *exec.Cmd // nil between processes
	requests, replies *os.File
	output            *printsWriter
}

// Call runs the function on input, in a new process if the last one ended.
// The error is ErrNoAnswer if the worker never came to the function.
func (w *Worker) Call(input string, outputLimit int) (Outcome, error) {
	if w.cmd == nil {
		if err := w.start(); err != nil {
			return Outcome{}, err
		}
	}
	reply, err := w.exchange(frame{outputLimit, input})
	if errors.Is(err, os.ErrDeadlineExceeded) {
		reply, err = frame{number: tooSlow}, nil
	}
	if err != nil {
		w.Stop()
		outcome := w.Function.deathOf(w.output)
		outcome.Prints = w.output.prints(true)
		return outcome, nil
	}
	outcome := w.Function.outcomeOf(reply)
	if outcome.Fatal {
		outcome.Prints = w.Stop()
	}
	return outcome, nil
}

// Stop ends the worker's process, if it has one, and returns what its last call
// printed.
func (w *Worker) Stop() (prints string) {
	if w.cmd != nil {
		// All of these may fail on a process that is already dead.
		_ = w.cmd.Process.Kill()
		_ = w.cmd.Wait()
		_ = w.requests.Close()
		_ = w.replies.Close()
		w.cmd, w.Printed = nil, w.Printed || w.output.printed
	}
	if w.output == nil {
		return ""
	}
	return w.output.prints(false)
}

func (w *Worker) start() error {
	if err := w.launch(); err != nil {
		return message.New("cannot start the grading process: %v", "채점 프로세스를 시작할 수 없습니다: %v", err)
	}
	if _, err := w.exchange(frame{text: w.Assignment}); err != nil {
		w.Stop()
		return ErrNoAnswer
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

	cmd := exec.Command(self, w.Arguments...)
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return slices.Contains(notebookPipes, name)
	}), workerVariable+"=1")
	cmd.ExtraFiles = []*os.File{theirRequests, theirReplies}
	w.output = newPrintsWriter()
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = w.output, w.output, drainTime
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

package run

import (
	"errors"
	"os"

	"github.com/algonote/algonote/internal/message"
)

// workerVariable is set in the environment of a worker.
const workerVariable = "ALGONOTE_WORKER"

// A Worker is a copy of the running program that calls a function for it. The
// copy runs main from the start, learns from Assignment that it is a worker,
// and calls Serve when it has the function in hand.
type Worker struct {
	Function   Function
	Arguments  []string
	Assignment string
	Printed    bool // some call has printed, as known after Stop

	twin   *twin // nil between processes
	output *printsWriter
}

// Call runs the function on input, in a new process if the last one ended.
// The error is ErrNoAnswer if the worker never came to the function.
func (w *Worker) Call(input string, outputLimit int) (Outcome, error) {
	if w.twin == nil {
		if err := w.start(); err != nil {
			return Outcome{}, err
		}
	}
	reply, err := w.twin.exchange(frame{outputLimit, input})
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
	if w.twin != nil {
		w.twin.kill()
		w.twin, w.Printed = nil, w.Printed || w.output.printed
	}
	if w.output == nil {
		return ""
	}
	return w.output.prints(false)
}

func (w *Worker) start() (err error) {
	w.output = newPrintsWriter()
	if w.twin, err = w.launch(); err != nil {
		return message.New("cannot start the grading process: %v", "채점 프로세스를 시작할 수 없습니다: %v", err)
	}
	if _, err := w.twin.exchange(frame{text: w.Assignment}); err != nil {
		w.Stop()
		return ErrNoAnswer
	}
	return nil
}

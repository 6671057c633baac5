package run

import (
	"io"
	"runtime/debug"
	"strings"
	"time"

	"github.com/algonote/algonote/internal/message"
)

// A Function is a Go function to be graded, with its limits. A [Worker] or
// [Function.CallHere] runs it.
type Function struct {
	// Answer answers one input. It may call lap to start the time limit afresh.
	Answer func(input string, output io.Writer, lap func())
	// TimeLimit is on processor time, which other work on the machine hardly changes.
	TimeLimit time.Duration
	MaxStack  int    // in bytes
	Folder    string // of the reader's source, to tell their lines from others
}

// call answers a request, and gives finish the reply: once, however Answer ends.
// After a reply of tooLong, finish must not return.
func (f Function) call(request frame, lap func(), finish func(frame)) {
	output := &cappedWriter{limit: request.number}
	output.overflow = func() { finish(frame{tooLong, output.text.String()}) }
	reply := frame{number: panicked}
	defer func() {
		if reply.number == panicked {
			reply.text = panicText(recover()) + stackMark + string(debug.Stack())
		}
		finish(reply)
	}()
	f.Answer(request.text, output, lap)
	reply = frame{returned, output.text.String()}
}

const stackMark = "\x00stack\n"

// CallHere runs the function in this process, where nothing can stop it: a stack
// overflow ends the program, and an endless loop goes on after the outcome.
func (f Function) CallHere(input string, outputLimit int) (Outcome, error) {
	return f.outcomeOf(f.watch(frame{outputLimit, input})), nil
}

func (f Function) outcomeOf(reply frame) Outcome {
	var outcome Outcome
	switch reply.number {
	case returned:
		return Outcome{Output: reply.text}
	case panicked:
		text, stack, _ := strings.Cut(reply.text, stackMark)
		if text == "TODO" {
			return Outcome{Ending: Unwritten}
		}
		return f.placed(Outcome{Ending: Crashed, Reason: panicReason(text)}, stack)
	case tooSlow:
		outcome = Outcome{Ending: TimedOut, Reason: message.New(
			"the function did not return in time: it is too slow, or a loop never ends",
			"함수가 제한 시간 안에 끝나지 않았습니다. 너무 느리거나 끝나지 않는 반복이 있습니다")}
	case tooLong:
		outcome = flooded(reply.text)
	default:
		outcome = Outcome{Ending: Crashed, Reason: outOfMemory()}
	}
	outcome.Fatal = true
	return outcome
}

// deathOf is the outcome of a process that ended without a reply.
func (f Function) deathOf(output *printsWriter) Outcome {
	lastWords := string(output.tail.text)
	outcome := Outcome{Ending: Crashed, Reason: causeOfDeath(lastWords), Fatal: true}
	// Where a stack happens to overflow says little.
	if at := strings.LastIndex(lastWords, "panic: "); at >= 0 && !strings.Contains(lastWords[at:], "fatal error: ") {
		return f.placed(outcome, lastWords[at:])
	}
	return outcome
}

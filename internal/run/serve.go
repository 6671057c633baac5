package run

import (
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"time"
)

const (
	maxHeap   = 512 << 20
	watchStep = 10 * time.Millisecond
	// A busy machine may stretch the time limit this much.
	maxSlowdown = 8
)

// parent holds a worker's side of the pipes, once Assignment has opened them.
var parent struct {
	assignment string
	requests   chan frame
	replies    *os.File
}

// Assignment reports whether this process is a worker, and what it was told.
// Calls must not overlap.
func Assignment() (assignment string, isWorker bool) {
	if parent.requests == nil && os.Getenv(workerVariable) != "" {
		_ = os.Unsetenv(workerVariable) // a program that this one starts is no worker
		parent.requests, parent.replies = make(chan frame), os.NewFile(4, "replies")
		go listen(os.NewFile(3, "requests"))
		parent.assignment = (<-parent.requests).text
	}
	return parent.assignment, parent.requests != nil
}

// listen ends the worker when its parent is gone, whatever it is busy with.
func listen(requests *os.File) {
	for {
		request, err := readFrame(requests)
		if err != nil {
			os.Exit(1)
		}
		parent.requests <- request
	}
}

// A Function answers one input. It may call lap to start the time limit afresh.
type Function func(input string, output io.Writer, lap func())

// Serve answers the parent's calls with f and never returns. The limits are on
// processor time, which other work on the machine hardly changes, and on the
// bytes of stack.
func Serve(f Function, timeLimit time.Duration, maxStack int) {
	debug.SetMaxStack(maxStack)
	reply := frame{number: ready}
	for reply.write(parent.replies) == nil {
		reply = watch(f, <-parent.requests, timeLimit)
	}
	os.Exit(1)
}

// watch returns when f does or when it passes a limit. Then f may still be
// running, and the parent ends the process.
func watch(f Function, request frame, timeLimit time.Duration) frame {
	done, laps := make(chan frame), make(chan struct{})
	go call(f, request, done, laps)
	ticker := time.NewTicker(watchStep)
	defer ticker.Stop()
	start, startUsed := time.Now(), processorTime()
	for {
		select {
		case reply := <-done:
			if heapTooLarge() {
				return frame{number: tooLarge}
			}
			return reply
		case <-laps:
			start, startUsed = time.Now(), processorTime()
		case <-ticker.C:
			if heapTooLarge() {
				return frame{number: tooLarge}
			}
			// The collector's work on other cores is not the function's fault.
			elapsed := time.Since(start)
			if min(elapsed, processorTime()-startUsed) > timeLimit || elapsed > maxSlowdown*timeLimit {
				return frame{number: tooSlow}
			}
		}
	}
}

func call(f Function, request frame, done chan<- frame, laps chan<- struct{}) {
	output := &cappedWriter{limit: request.number}
	output.overflow = func() {
		done <- frame{tooLong, output.text.String()}
		select {}
	}
	reply := frame{number: panicked}
	defer func() {
		if reply.number == panicked {
			reply.text = panicText(recover())
		}
		done <- reply
	}()
	f(request.text, output, func() { laps <- struct{}{} })
	reply = frame{returned, output.text.String()}
}

func heapTooLarge() bool {
	var stats runtime.MemStats
	if runtime.ReadMemStats(&stats); stats.HeapAlloc <= maxHeap {
		return false
	}
	runtime.GC() // garbage does not count
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc > maxHeap
}

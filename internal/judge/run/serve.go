package run

import (
	"os"
	"runtime"
	"runtime/debug"
	"time"
)

const (
	maxHeap   = 512 << 20
	deepStack = 8 << 20
	watchStep = 10 * time.Millisecond
)

// parent holds a worker's side of the pipes, once Assignment has opened them.
var parent struct {
	assignment string
	receive    func() frame
	reply      func(frame) error
}

// Assignment reports whether this process is a worker, and what it was told.
// Calls must not overlap.
func Assignment() (assignment string, isWorker bool) {
	if parent.receive == nil && os.Getenv(workerVariable) != "" {
		_ = os.Unsetenv(workerVariable) // a program that this one starts is no worker
		parent.receive, parent.reply = joinParent()
		parent.assignment = parent.receive().text
	}
	return parent.assignment, parent.receive != nil
}

// Serve answers the parent's calls and never returns.
func (f Function) Serve() {
	debug.SetMaxStack(f.MaxStack)
	reply := frame{number: ready}
	for parent.reply(reply) == nil {
		request := parent.receive()
		print(callMark)
		reply = f.watch(request)
	}
	os.Exit(1)
}

// watch returns when f does or when it passes a limit. Then f may still be
// running, and the parent ends the process.
func (f Function) watch(request frame) frame {
	done, laps := make(chan frame), make(chan struct{})
	go f.call(request, func() { laps <- struct{}{} }, func(reply frame) {
		if done <- reply; reply.number == tooLong {
			select {}
		}
	})
	ticker := time.NewTicker(watchStep)
	defer ticker.Stop()
	start, startUsed := time.Now(), processorTime()
	announceLap()
	var waited, lastUsed time.Duration
	deepest := uint64(deepStack)
	for {
		select {
		case reply := <-done:
			if memory().HeapAlloc > maxHeap {
				return frame{number: tooLarge}
			}
			return reply
		case <-laps:
			start, startUsed, waited = time.Now(), processorTime(), 0
			announceLap()
		case <-ticker.C:
			stats := memory()
			if stats.HeapAlloc > maxHeap {
				return frame{number: tooLarge}
			}
			// A stack doubles by copying, which could make endless recursion a time-out.
			if stats.StackInuse > deepest {
				start, startUsed, deepest = time.Now(), processorTime(), stats.StackInuse/2*3
				announceLap()
			}
			if !keepsOwnTime {
				continue
			}
			// A process that is kept from running misses ticks, and so does not seem to wait.
			used := processorTime()
			if used-lastUsed < watchStep/10 {
				waited += watchStep
			}
			lastUsed = used
			// The collector's work on other cores is not the function's fault.
			if min(time.Since(start), used-startUsed) > f.TimeLimit || waited > f.TimeLimit+waitingTime {
				return frame{number: tooSlow}
			}
		}
	}
}

func memory() (stats runtime.MemStats) {
	if runtime.ReadMemStats(&stats); stats.HeapAlloc > maxHeap {
		runtime.GC() // garbage does not count
		runtime.ReadMemStats(&stats)
	}
	return stats
}

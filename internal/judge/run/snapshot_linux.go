package run

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// CanSnapshot is true where a process can be copied as it is.
const CanSnapshot = true

const (
	// A snapshot is replaced between calls when it has this much garbage, and
	// given up during a call when it has twice the heap that a function may use.
	maxGarbage = 128 << 20
	// It waits for a thread that it does not have if it sleeps this long.
	stuckTime = 100 * time.Millisecond
	// That also happens by chance, when another thread held a lock at the fork.
	attempts = 4
)

var errStuck = errors.Join(ErrNoAnswer, errors.New("it waits for another thread"))

// A Snapshot runs a function in a fork of this process. Unlike a [Worker], it
// surely has the caller's function and variables, and runs nothing else of the
// caller's. But it has one thread and no garbage collector, so it cannot serve a
// function that starts goroutines, sleeps or allocates gigabytes.
type Snapshot struct {
	Function Function

	process           *os.Process // nil between processes
	requests, replies *os.File
	output            *printsWriter
	drain             func()
	born              vitals
}

// Call runs the function on input, in a new fork if the last one ended. Its
// error is always ErrNoAnswer.
func (s *Snapshot) Call(input string, outputLimit int) (outcome Outcome, err error) {
	for range attempts {
		var reply frame
		if reply, err = s.exchange(frame{outputLimit, input}); err == nil {
			outcome = s.Function.outcomeOf(reply)
			if outcome.Fatal || s.vitals().bytes-s.born.bytes > maxGarbage {
				outcome.Prints = s.Stop()
			}
			return outcome, nil
		}
		if s.Stop(); !errors.Is(err, ErrNoAnswer) {
			outcome = s.Function.deathOf(s.output)
			outcome.Prints = s.output.prints(true)
			return outcome, nil
		}
		if !errors.Is(err, errStuck) {
			break
		}
	}
	return Outcome{}, err
}

// Stop ends the fork, if there is one, and returns what its last call printed.
func (s *Snapshot) Stop() (prints string) {
	if s.process != nil {
		// All of these may fail on a process that is already dead.
		_ = s.process.Kill()
		_, _ = s.process.Wait()
		_ = s.requests.Close()
		_ = s.replies.Close()
		s.drain()
		s.process = nil
	}
	if s.output == nil {
		return ""
	}
	return s.output.prints(false)
}

func (s *Snapshot) exchange(request frame) (frame, error) {
	if s.process == nil {
		if err := s.start(); err != nil {
			return frame{}, fmt.Errorf("%w: %w", ErrNoAnswer, err)
		}
		if reply, err := s.await(); err != nil || reply.number != ready {
			return frame{}, errStuck
		}
	}
	_ = s.requests.SetDeadline(time.Now().Add(patience)) // a pipe takes deadlines
	if err := request.write(s.requests); err != nil {
		return frame{}, errStuck
	}
	for {
		if reply, err := s.await(); err != nil || reply.number != lapped {
			return reply, err
		}
	}
}

// await returns the next frame, and watches the fork until then.
func (s *Snapshot) await() (frame, error) {
	start, awake := s.vitals(), time.Now()
	for {
		_ = s.replies.SetDeadline(time.Now().Add(watchStep))
		var first [1]byte
		if _, err := s.replies.Read(first[:]); err == nil {
			_ = s.replies.SetDeadline(time.Now().Add(patience))
			return readFrame(s.replies)
		} else if !errors.Is(err, os.ErrDeadlineExceeded) {
			return frame{}, err
		}
		switch now := s.vitals(); {
		case now.bytes-s.born.bytes > 2*maxHeap:
			return frame{}, fmt.Errorf("%w: it allocates too much", ErrNoAnswer)
		case now.used-start.used > s.Function.TimeLimit:
			return frame{number: tooSlow}, nil
		case !now.asleep:
			awake = time.Now()
		case time.Since(awake) > stuckTime:
			return frame{}, errStuck
		}
	}
}

type vitals struct {
	asleep bool
	used   time.Duration
	bytes  int // of address space
}

// vitals reads the fields that proc_pid_stat(5) numbers 3, 14, 15 and 23.
func (s *Snapshot) vitals() vitals {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.process.Pid))
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	if len(fields) < 21 {
		return vitals{asleep: true}
	}
	number := func(nth int) int {
		value, _ := strconv.Atoi(fields[nth-3])
		return value
	}
	const tick = 10 * time.Millisecond
	return vitals{fields[0] == "S", time.Duration(number(14)+number(15)) * tick, number(23)}
}

func (s *Snapshot) start() error {
	var requests, replies [2]int
	if err := syscall.Pipe2(requests[:], syscall.O_CLOEXEC); err != nil {
		return err
	}
	defer func() { _ = syscall.Close(requests[0]) }()
	s.requests = pollable(requests[1])
	if err := syscall.Pipe2(replies[:], syscall.O_CLOEXEC); err != nil {
		return errors.Join(err, s.requests.Close())
	}
	defer func() { _ = syscall.Close(replies[1]) }()
	s.replies, s.output = pollable(replies[0]), newPrintsWriter()
	output, drain, err := pipeTo(s.output)
	if err != nil {
		return errors.Join(err, s.requests.Close(), s.replies.Close())
	}
	pid, err := fork(s.Function, rawFile(requests[0]), rawFile(replies[1]), int(output.Fd()))
	if err != nil {
		drain()
		return errors.Join(err, s.requests.Close(), s.replies.Close())
	}
	s.process, _ = os.FindProcess(pid) // it always succeeds on Unix
	s.drain, s.born = drain, s.vitals()
	return nil
}

func pollable(fd int) *os.File {
	_ = syscall.SetNonblock(fd, true) // it fails only on a bad descriptor
	return os.NewFile(uintptr(fd), "snapshot")
}

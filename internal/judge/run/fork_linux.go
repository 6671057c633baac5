package run

import (
	"io"
	"math"
	"runtime"
	"runtime/debug"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// forking guards the collector's setting, which is the whole process's.
var forking sync.Mutex

// fork starts a copy of this process that serves f.
//
// The copy has only the thread that forked, while its runtime believes in the
// others. So the collector is off there, and the goroutine is locked to its
// thread: whenever it would give way to another, the copy sleeps for good
// instead, which a Snapshot notices.
func fork(f Function, requests, replies rawFile, output int) (pid int, err error) {
	forking.Lock()
	defer forking.Unlock()
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	forked := make(chan struct{})
	// On a goroutine of its own, no panic can reach the caller's deferred calls.
	go func() {
		runtime.LockOSThread()
		child, _, errno := syscall.RawSyscall6(syscall.SYS_CLONE, uintptr(syscall.SIGCHLD), 0, 0, 0, 0, 0)
		if errno == 0 && child == 0 {
			f.serveFork(requests, replies, output)
		}
		if pid = int(child); errno != 0 {
			err = errno
		}
		runtime.UnlockOSThread()
		close(forked)
	}()
	<-forked
	return pid, err
}

// serveFork never returns.
func (f Function) serveFork(requests, replies rawFile, output int) {
	raw := func(call uintptr, a, b int) { _, _, _ = syscall.RawSyscall(call, uintptr(a), uintptr(b), 0) }
	defer raw(syscall.SYS_EXIT_GROUP, 1, 0) // also after runtime.Goexit
	raw(syscall.SYS_PRCTL, syscall.PR_SET_PDEATHSIG, int(syscall.SIGKILL))
	raw(syscall.SYS_DUP3, output, syscall.Stdout)
	raw(syscall.SYS_DUP3, output, syscall.Stderr)
	// The function must not read or write the caller's files, such as GoNB's pipe.
	low, high := int(min(requests, replies)), int(max(requests, replies))
	for _, gap := range [][2]int{{0, 0}, {3, low - 1}, {low + 1, high - 1}, {high + 1, math.MaxInt32}} {
		raw(unix.SYS_CLOSE_RANGE, gap[0], gap[1])
	}
	for _, name := range notebookPipes {
		_ = syscall.Unsetenv(name) // it never fails
	}
	debug.SetMaxStack(f.MaxStack)

	send := func(reply frame) {
		_, _ = replies.Write([]byte{0}) // the parent polls for this byte, and then reads the frame whole
		_ = reply.write(replies)        // if the parent is gone, so is this process
	}
	send(frame{number: ready})
	for {
		request, err := readFrame(requests)
		if err != nil {
			return
		}
		_, _ = rawFile(syscall.Stdout).Write([]byte(callMark))
		f.call(request, func() { send(frame{number: lapped}) }, func(reply frame) {
			if send(reply); reply.number == tooLong {
				raw(syscall.SYS_EXIT_GROUP, 1, 0)
			}
		})
	}
}

// A rawFile blocks without telling the scheduler.
type rawFile int

func (f rawFile) Read(p []byte) (int, error) { return f.transfer(syscall.SYS_READ, p) }

func (f rawFile) Write(p []byte) (written int, err error) {
	for written < len(p) && err == nil {
		var n int
		n, err = f.transfer(syscall.SYS_WRITE, p[written:])
		written += n
	}
	return written, err
}

func (f rawFile) transfer(call uintptr, p []byte) (int, error) {
	n, _, errno := syscall.RawSyscall(call, uintptr(f), uintptr(unsafe.Pointer(unsafe.SliceData(p))), uintptr(len(p)))
	switch {
	case errno == syscall.EINTR:
		return 0, nil
	case errno != 0:
		return 0, errno
	case n == 0:
		return 0, io.EOF
	}
	return int(n), nil
}

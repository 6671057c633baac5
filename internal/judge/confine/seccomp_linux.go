//go:build amd64 || arm64

package confine

import (
	"os"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Calls from this number on, clone3, openat2 and io_uring among them, are said
// not to exist. Libraries then use the older ones, whose arguments can be checked.
const firstNewCall = unix.SYS_PIDFD_SEND_SIGNAL

// A filter is a seccomp program. Each of its rules returns or falls through.
type filter []unix.SockFilter

// Where a seccomp program finds each part of a call.
const (
	atNumber       = 0
	atArchitecture = 4
	atArguments    = 16
)

const (
	allowed = unix.SECCOMP_RET_ALLOW
	refused = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
	absent  = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)
	whole   = ^uint32(0)
)

// restrictCalls forbids what Landlock does not, or not in every version.
func (p Policy) restrictCalls() error {
	f := filter{
		load(atArchitecture), skip(unix.BPF_JEQ, architecture, 1, 0), answer(absent),
		load(atNumber), skip(unix.BPF_JGE, firstNewCall, 0, 1), answer(absent),
	}
	// Connections. Java's files need a pair of streams, which lead nowhere else.
	f.refuse(unix.SYS_SOCKET, unix.SYS_CONNECT, unix.SYS_BIND)
	f.allowOnly(1, 0xf, unix.SOCK_STREAM, unix.SYS_SOCKETPAIR)
	// Leaving the process group, by which a run is ended.
	f.refuse(unix.SYS_SETSID, unix.SYS_SETPGID)
	if !p.Compiler {
		f.restrictProgram()
	}
	f = append(f, answer(allowed))
	program := unix.SockFprog{Len: uint16(len(f)), Filter: &f[0]}
	_, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program)))
	return failure(errno)
}

func (f *filter) restrictProgram() {
	// More processes, whose time and memory would go unseen. Threads are fine.
	f.allowOnly(0, unix.CLONE_THREAD, unix.CLONE_THREAD, unix.SYS_CLONE)
	f.refuse(unix.SYS_UNSHARE, unix.SYS_SETNS)
	f.refuse(olderCalls()...)

	// Other processes.
	f.allowOnly(0, whole, uint32(os.Getpid()), unix.SYS_KILL, unix.SYS_TGKILL, unix.SYS_TKILL, unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO)
	f.allowOnly(0, whole, 0, unix.SYS_PRLIMIT64, unix.SYS_SCHED_SETAFFINITY)
	f.refuse(unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_SCHED_SETATTR)
	f.when(unix.SYS_FCNTL, 1, whole, unix.F_SETOWN, refused)
	f.when(unix.SYS_FCNTL, 1, whole, unix.F_SETOWN_EX, refused)
	f.when(unix.SYS_PRCTL, 0, whole, unix.PR_SET_PDEATHSIG, refused)

	// Changes to a file that is not open for writing.
	f.refuse(unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT, unix.SYS_TRUNCATE,
		unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR)
	for call, flags := range opens() {
		f.when(call, flags, unix.O_ACCMODE|unix.O_TRUNC, unix.O_RDONLY|unix.O_TRUNC, refused)
		f.when(call, flags, unix.O_ACCMODE, unix.O_ACCMODE, refused) // neither reading nor writing
	}
	f.allowOnly(1, 0xff00, 'T'<<8, unix.SYS_IOCTL) // those of terminals and pipes

	// Storage that outlives the run, or that its limits do not count.
	f.refuse(unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL,
		unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP, unix.SYS_SEMCTL, unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK,
		unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL, unix.SYS_MEMFD_CREATE, unix.SYS_FALLOCATE)
}

func (f *filter) refuse(calls ...uint32) {
	for _, call := range calls {
		*f = append(*f, load(atNumber), skip(unix.BPF_JEQ, call, 0, 1), answer(refused))
	}
}

// when answers a call whose nth argument, under a mask, has a value.
func (f *filter) when(call, nth, mask, value, result uint32) {
	test := filter{
		load(atArguments + 8*nth), {Code: unix.BPF_ALU | unix.BPF_AND | unix.BPF_K, K: mask},
		skip(unix.BPF_JEQ, value, 0, 1), answer(result),
	}
	*f = slices.Concat(*f, filter{load(atNumber), skip(unix.BPF_JEQ, call, 0, uint8(len(test)))}, test)
}

func (f *filter) allowOnly(nth, mask, value uint32, calls ...uint32) {
	for _, call := range calls {
		f.when(call, nth, mask, value, allowed)
		f.refuse(call)
	}
}

func load(at uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: at}
}

func skip(comparison uint16, value uint32, ifTrue, ifFalse uint8) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | comparison | unix.BPF_K, K: value, Jt: ifTrue, Jf: ifFalse}
}

func answer(result uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: result}
}

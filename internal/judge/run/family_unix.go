//go:build unix

package run

import (
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"sync"
	"syscall"
	"time"
)

// A family is a process and those that it starts: here, a process group.
type family struct {
	leader *os.Process
	group  int
	before usage // what the kernel had counted before the program began
}

var (
	groups      sync.Map // of the families that are running
	suspendable sync.Once
)

func startFamily(cmd *exec.Cmd, t *terms) (family, error) {
	suspendable.Do(func() {
		stops := make(chan os.Signal, 1)
		signal.Notify(stops, syscall.SIGTSTP)
		go func() {
			for range stops {
				suspend()
			}
		}()
	})
	clock.RLock() // no suspension may miss it
	defer clock.RUnlock()
	f, err := launch(cmd, t)
	if err == nil {
		groups.Store(f.group, true)
	}
	return f, err
}

// suspend answers Ctrl-Z, which reaches no other process group by itself.
func suspend() {
	clock.Lock()
	defer clock.Unlock()
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	defer signal.Stop(resumed)
	start := time.Now()
	for group := range groups.Range {
		_ = syscall.Kill(-group.(int), syscall.SIGSTOP) // it may just have ended
		defer func() { _ = syscall.Kill(-group.(int), syscall.SIGCONT) }()
	}
	if syscall.Kill(os.Getpid(), syscall.SIGSTOP) == nil {
		<-resumed
	}
	clock.suspended += time.Since(start)
}

func (f family) kill() {
	_ = syscall.Kill(-f.group, syscall.SIGKILL) // the group is usually empty
	_ = f.leader.Kill()                         // in case it left the group
}

func (f family) release() { groups.Delete(f.group) }

func (f family) total(state *os.ProcessState) usage {
	u := usageOf(state.SysUsage().(*syscall.Rusage))
	u.Processor -= f.before.Processor
	return u
}

func ownUsage() usage {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // it fails only on bad arguments
	return usageOf(&used)
}

func usageOf(used *syscall.Rusage) usage {
	u := usage{Processor: time.Duration(used.Utime.Nano() + used.Stime.Nano()), Memory: int64(used.Maxrss)}
	if runtime.GOOS != "darwin" {
		u.Memory <<= 10
	}
	return u
}

//go:build unix

package run

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
)

// A family is a process and those that it starts: here, a process group.
type family struct{ leader *os.Process }

func startFamily(cmd *exec.Cmd) (family, error) {
	cmd.SysProcAttr = ownGroup()
	err := cmd.Start()
	return family{cmd.Process}, err
}

func (f family) kill() {
	killGroup(f.leader.Pid)
	_ = f.leader.Kill() // in case it left its own group
}

func (family) release() {}

func (family) total(state *os.ProcessState) usage {
	return usage{processor: state.UserTime() + state.SystemTime(), memory: peakOfEnded(state.SysUsage().(*syscall.Rusage))}
}

// withStack goes through the shell, as Go cannot set a limit for a child alone.
// Where the system allows less, the command gets all that is allowed.
func withStack(command []string, bytes int64) []string {
	script := fmt.Sprintf(`ulimit -c 0; ulimit -s %d 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@"`, bytes>>10)
	return append([]string{"/bin/sh", "-c", script, "sh"}, command...)
}

//go:build unix && !linux

package run

import (
	"fmt"
	"os/exec"
	"syscall"
)

// launch goes through the shell, as Go cannot set a limit for a child alone.
// Where the system allows less stack, the command gets all that is allowed.
func launch(cmd *exec.Cmd, t *terms) (family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if t != nil && t.Stack > 0 {
		script := fmt.Sprintf(`ulimit -c 0; ulimit -t %d; ulimit -S -s %d 2>/dev/null || ulimit -S -s "$(ulimit -H -s)"; exec "$@"`, t.lastSecond(), t.Stack>>10)
		cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", script, "sh"}, cmd.Args...)
	}
	if err := cmd.Start(); err != nil {
		return family{}, err
	}
	return family{leader: cmd.Process, group: cmd.Process.Pid}, nil
}

// These systems tell a process's usage only once it has ended.
func (family) sample() usage       { return usage{} }
func (family) isRunnable() bool    { return false }
func (family) removedFiles() int64 { return 0 }

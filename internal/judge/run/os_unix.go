//go:build unix

package run

import (
	"syscall"
	"time"
)

// CanStartWorkers is false where a child cannot be given extra files.
const CanStartWorkers = true

func killGroup(leader int) {
	_ = syscall.Kill(-leader, syscall.SIGKILL) // the group is usually empty
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

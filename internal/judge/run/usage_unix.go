//go:build unix && !linux

package run

import (
	"runtime"
	"syscall"
)

// These systems tell a process's usage only once it has ended.
func (family) sample() usage { return usage{} }

func peakOfEnded(used *syscall.Rusage) int64 {
	if runtime.GOOS == "darwin" {
		return int64(used.Maxrss)
	}
	return int64(used.Maxrss) << 10
}

package run

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

func (f family) sample() usage {
	folder := "/proc/" + strconv.Itoa(f.leader.Pid)
	status := readProc(folder + "/status")
	u := usage{memory: bytesOf(status, "VmHWM:"), stack: bytesOf(status, "VmStk:")}
	// After the name come the state, ten other fields, and four times in hundredths of a second.
	stat := readProc(folder + "/stat")
	if fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:]); len(fields) >= 15 {
		for _, field := range fields[11:15] {
			ticks, _ := strconv.Atoi(field)
			u.processor += time.Duration(ticks) * 10 * time.Millisecond
		}
	}
	return u
}

// peakOfEnded can trust the kernel's figure only above this process's own peak,
// from which a child's starts. Below that, the samples stand.
func peakOfEnded(used *syscall.Rusage) int64 {
	if peak := int64(used.Maxrss) << 10; peak > bytesOf(readProc("/proc/self/status"), "VmHWM:")+1<<20 {
		return peak
	}
	return 0
}

func readProc(path string) string {
	text, _ := os.ReadFile(path) // it goes when the process ends
	return string(text)
}

func bytesOf(status, label string) int64 {
	var kilobytes int64
	_, rest, _ := strings.Cut(status, label)
	_, _ = fmt.Sscan(rest, &kilobytes) // a process that has ended has no such line
	return kilobytes << 10
}

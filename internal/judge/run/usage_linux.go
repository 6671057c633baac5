package run

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

func (f family) proc(name string) string { return fmt.Sprintf("/proc/%d/%s", f.leader.Pid, name) }

func (f family) sample() usage {
	status := readProc(f.proc("status"))
	u := usage{Processor: -f.before.Processor, Memory: bytesOf(status, "VmHWM:"), Stack: bytesOf(status, "VmStk:")}
	// After the state come ten other fields, and four times in hundredths of a second.
	if fields := statFields(f.proc("stat")); len(fields) >= 15 {
		for _, field := range fields[11:15] {
			ticks, _ := strconv.Atoi(field)
			u.Processor += time.Duration(ticks) * 10 * time.Millisecond
		}
	}
	return u
}

// isRunnable reports whether a thread waits only for a processor or a disk.
func (f family) isRunnable() bool {
	threads, _ := filepath.Glob(f.proc("task/*/stat")) // the pattern is well formed
	for _, thread := range threads {
		if fields := statFields(thread); len(fields) > 0 && (fields[0] == "R" || fields[0] == "D") {
			return true
		}
	}
	return false
}

// removedFiles is the size of the files that are open and in no folder.
func (f family) removedFiles() (bytes int64) {
	open, _ := filepath.Glob(f.proc("fd/*")) // the pattern is well formed
	for _, path := range open {
		if info, err := os.Stat(path); err == nil && info.Sys().(*syscall.Stat_t).Nlink == 0 {
			bytes += info.Size()
		}
	}
	return bytes
}

// statFields returns those after the name, of which the first is the state.
func statFields(path string) []string {
	stat := readProc(path)
	return strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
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

//go:build unix

package run

import (
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// CanStartWorkers is false where a child cannot be given extra files.
const CanStartWorkers = true

func processorTime() time.Duration { return ownUsage().Processor }

var muting sync.Mutex

// Mute drops all that this process prints, until restore is called.
func Mute() (restore func()) {
	muting.Lock()
	// A failure only lets the prints through.
	null, _ := unix.Open("/dev/null", unix.O_WRONLY|unix.O_CLOEXEC, 0)
	var kept [3]int
	for stream := 1; stream <= 2; stream++ {
		kept[stream], _ = unix.FcntlInt(uintptr(stream), unix.F_DUPFD_CLOEXEC, 3)
		_ = unix.Dup2(null, stream)
	}
	_ = unix.Close(null)
	return func() {
		defer muting.Unlock()
		for stream := 1; stream <= 2; stream++ {
			_, _ = unix.Dup2(kept[stream], stream), unix.Close(kept[stream])
		}
	}
}

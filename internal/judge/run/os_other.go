//go:build !unix

package run

import (
	"syscall"
	"time"
)

// These systems pass no extra files to a child and have no process groups.

// CanStartWorkers is false where a child cannot be given extra files.
const CanStartWorkers = false

func ownGroup() *syscall.SysProcAttr { return nil }

func killGroup(int) {}

func processorTime() time.Duration { return 0 }

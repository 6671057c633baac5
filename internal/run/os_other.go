//go:build !unix

package run

import (
	"syscall"
	"time"
)

// These systems pass no extra files to a child and have no process groups.

const canStartWorkers = false

func ownGroup() *syscall.SysProcAttr { return nil }

func killGroup(int) {}

func processorTime() time.Duration { return 0 }

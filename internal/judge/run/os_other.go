//go:build !unix && !js

package run

import "time"

// CanStartWorkers is false where a child cannot be given extra files.
const CanStartWorkers = false

func processorTime() time.Duration { return 0 }

// Mute is not needed where no worker starts.
func Mute() (restore func()) { return func() {} }

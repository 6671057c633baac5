//go:build unix

package run

import "time"

// CanStartWorkers is false where a child cannot be given extra files.
const CanStartWorkers = true

func processorTime() time.Duration { return ownUsage().Processor }

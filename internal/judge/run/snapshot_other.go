//go:build !linux

package run

// CanSnapshot is false where a process cannot be copied as it is.
const CanSnapshot = false

// A Snapshot needs Linux.
type Snapshot struct{ Function Function }

// Call returns ErrNoAnswer.
func (*Snapshot) Call(string, int) (Outcome, error) { return Outcome{}, ErrNoAnswer }

// Stop does nothing.
func (*Snapshot) Stop() (prints string) { return "" }

package grading

import (
	"time"

	"github.com/algonote/algonote/internal/message"
)

// A problem that states no limits has these.
const (
	usualTime   = 2 * time.Second
	usualMemory = 256
)

// Limits are what one run of a program may use.
type Limits struct {
	Time   time.Duration
	Memory int // in MB

	// Each is true of the original judge's limit, and false of one that we chose.
	OriginalTime, OriginalMemory bool
	NoAllowance                  bool // every language has the same time
}

// A Language is named by the ending of its files, except for Python.
type Language string

// The languages.
const (
	Python     Language = "python"
	CPP        Language = "cpp"
	Java       Language = "java"
	Go         Language = "go"
	JavaScript Language = "js"
)

// For adds the allowance for a language. That of time is the original judge's.
// That of memory is ours, and makes room for an interpreter or a collector.
func (l Limits) For(language Language) Limits {
	var allowed time.Duration
	switch language {
	case Python, JavaScript:
		allowed = 3*l.Time + 2*time.Second
	case Java:
		allowed = 2*l.Time + time.Second
	case Go:
		allowed = l.Time + 2*time.Second
	default:
		return l
	}
	if !l.NoAllowance {
		l.Time = allowed
	}
	l.Memory, l.OriginalMemory = 2*l.Memory, false
	return l
}

// Describe states both limits, and whose they are.
func (l Limits) Describe() *message.Message {
	whose := func(original bool) *message.Message {
		if original {
			return message.New("the original judge's", "원래 채점기 기준")
		}
		return message.New("ours", "자체 기준")
	}
	return message.New("time limit %g s (%v), memory limit %d MB (%v)", "시간 제한 %g초(%v), 메모리 제한 %d MB(%v)",
		l.Time.Seconds(), whose(l.OriginalTime), l.Memory, whose(l.OriginalMemory))
}

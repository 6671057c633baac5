package grading

import (
	"cmp"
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

	// Times replace the usual allowance of time for the languages that they name.
	Times map[Language]time.Duration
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

// For adds the allowance for a language. That of memory makes room for an
// interpreter or a collector.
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
	return Limits{Time: cmp.Or(l.Times[language], allowed), Memory: 2 * l.Memory}
}

// ofFunction is the time for one call of a Go function.
func (l Limits) ofFunction() time.Duration { return max(l.Time, usualTime) }

// Describe states both limits. They are never another judge's.
func (l Limits) Describe() *message.Message {
	return message.New("time limit %g s, memory limit %d MB (this judge's own)", "시간 제한 %g초, 메모리 제한 %d MB(자체 기준)",
		l.Time.Seconds(), l.Memory)
}

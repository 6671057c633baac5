package grading

import (
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/algonote/algonote/internal/message"
)

// authors holds the problems that this program made with problem.New.
var authors struct {
	sync.Mutex
	problems []*Problem
}

// Register lets Find find an author's problem.
func Register(p *Problem) {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		p.task.topLevel = p.task.topLevel || strings.HasSuffix(frame.Function, ".init") || strings.Contains(frame.Function, ".init.")
	}
	authors.Lock()
	defer authors.Unlock()
	authors.problems = append(authors.problems, p)
}

// IsTopLevel reports whether an author's problem was made before main began.
func (p *Problem) IsTopLevel() bool { return p.task.topLevel }

// Registered returns the problems that were given to Register.
func Registered() []*Problem {
	authors.Lock()
	defer authors.Unlock()
	return slices.Clone(authors.problems)
}

// Find returns the problem with the given number or name. An author's comes
// before those of catalogue, so that a new problem in the book takes no name away.
func Find(catalogue []*Problem, name string) (*Problem, error) {
	key := strings.TrimSpace(name)
	differs := func(p *Problem) bool { return !strings.EqualFold(key, p.Name) && key != p.Key() }
	switch own := slices.DeleteFunc(Registered(), differs); len(own) {
	case 0:
	case 1:
		return own[0], own[0].Err()
	default:
		return nil, message.New("%d problems have the name %q; give each its own",
			"이름이 %[2]q인 문제가 %[1]d개입니다. 서로 다른 이름을 붙여 주세요", len(own), own[0].Name)
	}
	for _, p := range catalogue {
		if !differs(p) {
			return p, nil
		}
	}
	return nil, message.New(
		"there is no problem %q; `algonote list` shows their numbers and names",
		"%q: 그런 문제가 없습니다. 번호와 이름은 `algonote list`로 볼 수 있습니다", message.Clip(name, 40))
}

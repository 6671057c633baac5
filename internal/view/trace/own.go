package trace

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"runtime"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

const (
	longestArgument = 40
	// Reading the real stack is slow, and a missing defer shows at once.
	callsInspected = 32
)

// EnterOwn reports a call of the author's function, which is two frames out, to
// the current run. It returns what that function must defer.
func EnterOwn(name string, args []any) (leave func()) {
	r := Current()
	if r == nil {
		return func() {}
	}
	calls := r.Calls
	if call := calls.Enter(); call != nil {
		call.Name = name
		call.describe(args)
	}
	if calls.Made > callsInspected {
		return calls.leave
	}
	entered := callerAt(4)
	return func() {
		// A deferred call comes from the line of the return, unless the function is one line.
		left := callerAt(3)
		if _, first := runtime.FuncForPC(entered.Entry).FileLine(entered.Entry); left.File == entered.File && left.Line == entered.Line && first != entered.Line {
			r.Refuse("호출이 시작하자마자 끝난 것으로 기록되었습니다. %s", spelling)
		}
		calls.Leave()
	}
}

func callerAt(skip int) runtime.Frame {
	counters := make([]uintptr, 1)
	runtime.Callers(skip, counters)
	frame, _ := runtime.CallersFrames(counters).Next()
	return frame
}

func (c *Call) describe(args []any) {
	texts := make([]string, len(args))
	var others []byte
	for i, arg := range args {
		if value := reflect.ValueOf(arg); value.CanInt() {
			c.Ints = append(c.Ints, int(value.Int()))
		}
		if n, isInt := arg.(int); isInt { // the usual case, and its text says all
			texts[i] = strconv.Itoa(n)
			continue
		}
		if texts[i] = Short(arg); arg == "" {
			texts[i] = `""`
		}
		others = fmt.Appendf(others, "%d %#v\x00", i, arg)
	}
	if c.Text = strings.Join(texts, ", "); others != nil {
		sum := sha256.Sum256(others)
		c.Identity = string(sum[:])
	}
}

// Short writes a value so that it fits a label.
func Short(value any) string { return message.Clip(fmt.Sprint(value), longestArgument) }

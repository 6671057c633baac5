package trace

import (
	"crypto/sha256"
	"fmt"
	"runtime"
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
		call.Text, call.Identity = describe(args)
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

func describe(args []any) (text, identity string) {
	texts := make([]string, len(args))
	whole := sha256.New()
	for i, arg := range args {
		if texts[i] = Short(arg); arg == "" {
			texts[i] = `""`
		}
		fmt.Fprintf(whole, "%#v\x00", arg)
	}
	return strings.Join(texts, ", "), string(whole.Sum(nil))
}

// Short writes a value so that it fits a label.
func Short(value any) string { return message.Clip(fmt.Sprint(value), longestArgument) }

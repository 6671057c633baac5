package parts

import (
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
)

// herePlace marks the line that takes the step.
const herePlace = " // @here"

// sourceAt runs inside an observer. It finds the innermost of the functions on
// the real stack and returns its source. A call is shown at the line that makes
// it, which is one frame further out.
func sourceAt(functions []string, isCall, marked bool) string {
	counters := make([]uintptr, 16)
	frames := runtime.CallersFrames(counters[:runtime.Callers(1, counters)])
	var found []runtime.Frame
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if slices.Contains(functions, strings.TrimPrefix(path.Ext(frame.Function), ".")) {
			found = append(found, frame)
		}
	}
	if len(found) == 0 {
		return ""
	}
	frame := found[0]
	if isCall && len(found) > 1 {
		frame = found[1]
	}
	text, err := algo.Source.ReadFile(path.Base(frame.File))
	if err != nil {
		panic(err) // the file is missing from algo/source.go
	}
	return plainFunction(string(text), frame.Line, marked)
}

// plainFunction returns the function around a line, less its receiver and the
// lines that only count or report. The mark of such a line moves to the one before.
func plainFunction(file string, line int, marked bool) string {
	lines := strings.Split(strings.ReplaceAll(file, "\r\n", "\n"), "\n")
	first := line - 1
	for !strings.HasPrefix(lines[first], "func ") {
		first--
	}
	receiver, _, _ := strings.Cut(strings.TrimPrefix(lines[first], "func ("), " ")
	uses := regexp.MustCompile(`\(` + receiver + ` \*\w+\) |\b` + receiver + `\.`)
	var kept []string
	skip := 0
	for i := first; i == first || lines[i-1] != "}"; i++ {
		switch text := lines[i]; {
		case strings.Contains(text, ".enter("):
			skip = 3 // its return, its brace and the deferred leave
		case skip > 0:
			skip--
		case !strings.Contains(text, ".act(") && !strings.HasSuffix(text, ".Cells++") && !strings.HasSuffix(text, ".Moves++"):
			kept = append(kept, uses.ReplaceAllString(text, ""))
		}
		if marked && i == line-1 {
			kept[len(kept)-1] += herePlace
		}
	}
	return strings.Join(kept, "\n")
}

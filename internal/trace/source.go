package trace

import (
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/figure"
)

// sourceAt runs inside an observer. It finds the innermost of the functions on
// the real stack and returns its source. A call is shown at the line that makes
// it, which is one frame further out.
func sourceAt(functions []string, isCall, marked bool) []figure.Line {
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
		return nil
	}
	frame := found[0]
	if isCall && len(found) > 1 {
		frame = found[1]
	}
	text, err := algo.Source.ReadFile(path.Base(frame.File))
	if err != nil {
		panic(err) // the file is missing from algo/source.go
	}
	lines := strings.Split(string(text), "\n")
	first := frame.Line - 1
	for !strings.HasPrefix(lines[first], "func ") {
		first--
	}
	listing := functionAt(lines, first)
	switch {
	case !marked:
	case isCall && len(found) == 1:
		listing[0].Mark = figure.Current
	default:
		listing[frame.Line-1-first].Mark = figure.Current
	}
	return listing
}

// functionAt lists a function, with the lines that only report its calls faint.
func functionAt(lines []string, first int) []figure.Line {
	var listing []figure.Line
	faint := 0
	for i := first; i == first || lines[i-1] != "}"; i++ {
		line := figure.Line{Number: i + 1, Text: strings.ReplaceAll(lines[i], "\t", "  ")}
		if strings.Contains(line.Text, ".enter(") {
			faint = 4 // the if, its return, its brace and the deferred leave
		}
		if faint > 0 {
			line.Mark = figure.Faint
			faint--
		}
		listing = append(listing, line)
	}
	return listing
}

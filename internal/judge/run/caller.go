package run

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// A Caller is the stack of a call that a worker must come to again, innermost first.
type Caller []runtime.Frame

// CallerNow returns the present stack.
func CallerNow() (stack Caller) {
	counters := make([]uintptr, 1000)
	frames := runtime.CallersFrames(counters[:runtime.Callers(2, counters)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		stack = append(stack, frame)
	}
	return stack
}

// Test returns the name of the test or example that makes the call, if any.
func (c Caller) Test() string {
	isTest := regexp.MustCompile(`\.((?:Test|Example)[\pL\pN_]*)`)
	for i := len(c) - 1; i > 0; i-- {
		if match := isTest.FindStringSubmatch(path.Base(c[i-1].Function)); match != nil && strings.HasPrefix(c[i].Function, "testing.") {
			return match[1]
		}
	}
	return ""
}

// Arguments are those for a worker: this program's, narrowed to the calling test.
func (c Caller) Arguments() []string {
	chosen, test := flag.Lookup("test.run"), c.Test()
	if chosen == nil || test == "" {
		return os.Args[1:]
	}
	_, subtests, _ := strings.Cut(chosen.Value.String(), "/")
	return append(slices.Clip(os.Args[1:]), "-test.run=^"+test+"$/"+subtests, "-test.testlogfile=")
}

// MayBeUnordered reports whether calls from here may come in another order on
// another run: from a goroutine, or from a range loop, which may be over a map.
func (c Caller) MayBeUnordered() bool {
	for _, frame := range c {
		if strings.HasPrefix(frame.Function, "runtime.") || strings.HasPrefix(frame.Function, "testing.") || frame.File == "_testmain.go" {
			continue
		}
		if isPrebuilt(frame.File) {
			continue
		}
		file, around := nodesAt(frame.File, frame.Line)
		if file == nil || slices.ContainsFunc(around, func(node ast.Node) bool { _, is := node.(*ast.RangeStmt); return is }) {
			return true
		}
	}
	return c.IsInGoroutine()
}

// IsInGoroutine reports whether the call comes from another goroutine than main's or a test's.
func (c Caller) IsInGoroutine() bool {
	return !slices.ContainsFunc(c, func(frame runtime.Frame) bool {
		return frame.Function == "runtime.main" || frame.Function == "testing.tRunner"
	})
}

// MayCapture reports whether function values with this code can differ from each
// other, in the variables that they close over.
func MayCapture(code *runtime.Func) bool {
	if name := path.Base(strings.TrimSuffix(code.Name(), "[...]")); strings.Count(name, ".") == 1 && !strings.HasPrefix(name, "reflect.") {
		return false // it is declared at the top level
	}
	file, around := nodesAt(code.FileLine(code.Entry()))
	var literal *ast.FuncLit
	for _, node := range around {
		if inner, is := node.(*ast.FuncLit); is {
			if literal != nil && inner.Pos() > literal.End() {
				return true // two share the line
			}
			literal = inner
		}
	}
	if literal == nil {
		return true
	}
	for node := range ast.Preorder(literal) {
		if name, is := node.(*ast.Ident); is && name.Obj != nil && name.Obj.Kind == ast.Var &&
			name.Obj.Pos() < literal.Pos() && file.Scope.Lookup(name.Name) != name.Obj {
			return true
		}
	}
	return false
}

// nodesAt returns those that span a line, outermost first. The file is nil if the
// program has left its source behind.
func nodesAt(path string, line int) (file *ast.File, around []ast.Node) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, nil, 0)
	if err != nil {
		return nil, nil
	}
	for node := range ast.Preorder(file) {
		if files.Position(node.Pos()).Line <= line && line <= files.Position(node.End()).Line {
			around = append(around, node)
		}
	}
	return file, around
}

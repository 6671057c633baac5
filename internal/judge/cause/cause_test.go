package cause

import (
	"strings"
	"testing"
)

func TestCauseAndLine(t *testing.T) {
	for _, c := range []struct {
		file, stderr, ending, says string
		line                       int
	}{
		{"main.py", "  File \"/a/main.py\", line 9, in <module>\n  File \"/a/main.py\", line 3, in f\nKeyError: 'IndexError'\n", "exit status 1", "a key is not in", 3},
		{"main.py", "IndexError is what I print\n", "exit status 3", "the program crashed (exit status 3)", 0},
		{"Main.java", "Exception in thread \"main\" java.lang.ExceptionInInitializerError\nCaused by: java.lang.ArithmeticException: / by zero\n\tat Main.<clinit>(Main.java:2)\n", "", "division by zero", 2},
		{"main.go", "panic: runtime error: index out of range [3] with length 3\n\nmain.f()\n\t/a/main.go:7 +0x1d\nmain.main()\n\t/a/main.go:12\n", "", "an index is out of range", 7},
		{"main.js", "/a/main.js:4\nx.y.z\n^\n\nTypeError: Cannot read properties of undefined (reading 'z')\n", "", "(null)", 4},
		{"main.cpp", "main.cpp:5:10: runtime error: signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'\n", "", "32-bit", 5},
		{"main.cpp", "main.cpp:2:5: runtime error: execution reached the end of a value-returning function without returning a value\n", "", "without returning", 2},
		{"main.c", "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60 at pc 0x55\n    #0 0x55 in f /usr/include/x.h:3\n    #1 0x56 in main /a/main.c:8\n", "",
			"out of range (AddressSanitizer: heap-buffer-overflow)", 8},
		{"main.cpp", "Assertion failed: n > 0 (main.cpp: main: 6)\n", "RuntimeError: unreachable", "assert", 6},
		{"main.cpp", "In file included from main.cpp:1:\nmain.cpp:4:2: note: here\nmain.cpp:9:3: error: no\n", "exit status 1", "crashed", 9},
		{"main.cpp", "", "signal: segmentation fault", "invalid memory access (signal: segmentation fault)", 0},
	} {
		if got := Of(c.stderr, c.ending).Message().Error(); !strings.Contains(got, c.says) {
			t.Errorf("%q: the cause is %q, without %q", c.stderr, got, c.says)
		}
		if got := Line(c.file, c.stderr); got != c.line {
			t.Errorf("%q: the line is %d, not %d", c.stderr, got, c.line)
		}
	}
}

func TestNoRowIsHiddenByAnEarlierOne(t *testing.T) {
	for _, r := range table {
		for _, sign := range r.signs {
			if got := Named(sign).Text; got.Error() != r.english || got.Korean() != r.korean {
				t.Errorf("%q is taken for %q", sign, got)
			}
		}
	}
}

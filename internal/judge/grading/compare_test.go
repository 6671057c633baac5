package grading

import (
	"strings"
	"testing"
)

func TestFirstDifference(t *testing.T) {
	for actual, want := range map[string]int{
		"3\n1 2\n": 0, "3\n1 2": 0, "3 \r\n1  2\t\r\n\n\n": 0, "3 1 2\n": 0, "\n3\n\n1\n2\n": 0,
		"": 1, "03\n1 2\n": 1, "3 1 5\n": 1, "31 2\n": 1,
		"3\n": 2, "3\n12\n": 2, "3\n1 2\n0\n": 3,
	} {
		if line, reason := firstDifference("3\n1 2\n", actual); line != want || (reason == nil) != (want == 0) {
			t.Errorf("%q: line %d (%v), want %d", actual, line, reason, want)
		}
	}
	if _, reason := firstDifference("1\n2\n4\n", "1 2 5"); reason.Error() != `value 3 differs: expected "4", got "5"` {
		t.Errorf("answers on one line: %v", reason)
	}
	long := strings.Repeat("0", 500)
	if _, reason := firstDifference(long+"1"+long, long+"2"+long); !strings.Contains(reason.Error(), "020") {
		t.Errorf("the difference does not show: %v", reason)
	}
}

func TestExactLinesKeepAPicture(t *testing.T) {
	for actual, want := range map[string]int{
		"***\n* * \n *\n": 0, "*** \r\n* *\r\n *\r\n\n": 0,
		"*** * * *": 1, "***\n*  *\n *\n": 2, "***\n* *\n*\n": 3,
	} {
		if line, reason := firstDifferentLine("***\n* * \n *\n", actual, true); line != want {
			t.Errorf("%q: line %d (%v), want %d", actual, line, reason, want)
		}
	}
}

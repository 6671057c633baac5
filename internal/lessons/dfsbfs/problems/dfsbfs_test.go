package problems

import (
	"strings"
	"testing"
)

func TestProblemsRejectTheirMistakes(t *testing.T) {
	for _, p := range All() {
		if err := p.Verify(); err != nil {
			t.Error(err)
		}
	}
}

func TestMazeWithoutAPathIsRefused(t *testing.T) {
	var out strings.Builder
	if err := maze().Solve(&out, strings.NewReader("2 2\n10\n01\n")); err == nil || !strings.Contains(err.Error(), "no path") || out.Len() > 0 {
		t.Errorf("wrote %q, with the error %v", out.String(), err)
	}
}

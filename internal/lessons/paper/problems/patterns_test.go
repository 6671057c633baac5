package problems

import (
	"testing"

	"github.com/algonote/algonote/judge/problem"
)

func TestPatternsRejectTheirMistakes(t *testing.T) {
	for _, p := range []*problem.Problem{zOrder(), stars()} {
		if err := p.Verify(); err != nil {
			t.Error(err)
		}
	}
}

package problems

import "testing"

func TestProblemsRejectTheirMistakes(t *testing.T) {
	for _, p := range All() {
		if err := p.Verify(); err != nil {
			t.Error(err)
		}
	}
}

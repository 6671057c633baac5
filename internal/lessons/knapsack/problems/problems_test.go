package problems

import "testing"

func TestCasesRejectTheUsualMistakes(t *testing.T) {
	for _, p := range All() {
		if err := p.Verify(); err != nil {
			t.Errorf("%d: %v", p.Number, err)
		}
	}
}

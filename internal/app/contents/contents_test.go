//go:build !js

package contents

import (
	"strings"
	"testing"
)

func TestAPartListsItsLessonsInOrder(t *testing.T) {
	text, err := markdown(1)
	first, second := strings.Index(text, "[1장 재귀: 하노이 탑](01-hanoi.ipynb)"), strings.Index(text, "(02-paper.ipynb)")
	if err != nil || first < 0 || second < first || strings.Contains(text, "09-backtracking") {
		t.Errorf("%v, at %d and %d", err, first, second)
	}
}

func TestAPartThatIsNotThereIsRefused(t *testing.T) {
	for _, part := range []int{0, 99} {
		if _, err := markdown(part); err == nil {
			t.Errorf("part %d was listed", part)
		}
	}
}

package lessons

import (
	"slices"
	"strconv"
	"testing"

	"github.com/algonote/algonote/judge"
)

func TestLaddersHoldInputsOfTheirProblems(t *testing.T) {
	for _, ladders := range allLadders() {
		for number, ladder := range ladders {
			p, err := judge.Find(strconv.Itoa(number))
			if err != nil {
				t.Fatal(err)
			}
			if len(ladder.Sizes) < 2 || !slices.IsSorted(ladder.Sizes) {
				t.Errorf("%d: the sizes %v do not rise", number, ladder.Sizes)
			}
			for _, size := range append(slices.Clone(ladder.Sizes), ladder.Drawn) {
				if _, err := p.Arguments(ladder.Input(size)); err != nil {
					t.Errorf("%d at %d: %v", number, size, err)
				}
				for _, way := range ladder.Taught {
					if calls, err := way.Calls(size); err != nil || calls < 1 {
						t.Errorf("%d at %d: %s made %d calls, %v", number, size, way.Name, calls, err)
					}
				}
			}
		}
	}
}

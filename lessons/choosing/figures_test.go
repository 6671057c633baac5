package choosing

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestBothMethodsSolveTheSameProblem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		weights := make([]int, 1+random.IntN(8))
		for i := range weights {
			weights[i] = 1 + random.IntN(30)
		}
		if tried, tabled := splitByTrying(weights, 0), splitByTable(weights); tried != tabled {
			t.Fatalf("%v: %d by trying, %d by the table", weights, tried, tabled)
		}
	}
	// A full binary tree of depth 4, and 4 rows of (25+50+75+100)/2 + 1 cells.
	figuretest.Open(t, Limits(4, 100).Plain(), nil).Says("완전 탐색 연산 31번", "DP 연산 504번")
}

func TestEachQuestionHasOneRightChoice(t *testing.T) {
	for i, choices := range questions {
		r, right := figuretest.Open(t, Question(i+1).Plain(), nil), 0
		for chosen := range choices {
			right += strings.Count(r.Do("_방법", chosen+1).Caption, "✓")
		}
		if right != 1 {
			t.Errorf("question %d has %d right choices", i+1, right)
		}
	}
}

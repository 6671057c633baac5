package lessons

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/app/verdict"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
	"github.com/algonote/algonote/kit/lesson/lessontest"
)

// forEach tests what the chosen lessons give their problems, or the chosen problem gets.
func forEach[T any](t *testing.T, all map[string]map[int]T, test func(*testing.T, *problem.Problem, T)) {
	chosen := chosenLessons()
	for folder, byNumber := range all {
		for number, given := range byNumber {
			if name := strconv.Itoa(number); slices.Contains(chosen, folder) || isChosen(name) {
				t.Run(name, func(t *testing.T) {
					p, err := judge.Find(name)
					if err != nil || !slices.ContainsFunc(allChapters()[folder], func(c lesson.Chapter) bool { return slices.Contains(c.Problems, number) }) {
						t.Fatalf("it is no problem of %s (%v)", folder, err)
					}
					test(t, p, given)
				})
			}
		}
	}
}

func TestCounterexampleIsDrawnWhateverTheReaderPrinted(t *testing.T) {
	small := []string{"2", "2 1", "2\n1 1", "2\n0 1\n1 1", "2\n01\n11", "3\n0 1 -1\n0 0 0\n1 1 1", "1\n4", "1\n4 2", "2\n2 2\n0 4"}
	forEach(t, allDrawings(), func(t *testing.T, p *problem.Problem, _ any) {
		drawn := false
		for _, input := range slices.Concat(small, p.Task().Samples) {
			var expected strings.Builder
			if p.Solve(&expected, strings.NewReader(input)) != nil {
				continue
			}
			for _, actual := range []string{"", "x", "-7", "2 3", "3\n3 3\n2 1", "0 -5 9", strings.Repeat("-3 ", 16), strings.Repeat("9\n", 50)} {
				report := problem.Report{Verdict: problem.WrongAnswer, Reason: p.Title, Input: input, Expected: expected.String(), Actual: actual, Line: 40}
				r := figuretest.Open(t, verdict.Figure(Illustrated(p), report, nil), nil)
				if strings.Contains(r.JSON(), "그리지 못했습니다") {
					t.Errorf("on %q and %q: %s", input, actual, r.Panels[0].Listing[0].Text)
				}
				drawn = drawn || len(r.Panels) > 3
			}
		}
		if !drawn {
			t.Error("only text was shown")
		}
	})
}

func TestLaddersHoldInputsOfTheirProblems(t *testing.T) {
	forEach(t, allLadders(), func(t *testing.T, p *problem.Problem, ladder *lesson.Ladder) {
		if len(ladder.Sizes) < 2 || !slices.IsSorted(ladder.Sizes) {
			t.Errorf("the sizes %v do not rise", ladder.Sizes)
		}
		for _, size := range append(slices.Clone(ladder.Sizes), ladder.Drawn) {
			if _, err := p.Arguments(ladder.Input(size)); err != nil {
				t.Errorf("at %d: %v", size, err)
			}
			for _, way := range ladder.Taught {
				if cost := lessontest.Measure(t, func(*kit.Frame) { way.Run(size) }); cost.Calls < 1 {
					t.Errorf("at %d, %s made no call", size, way.Name)
				}
			}
		}
	})
}

func TestAProblemOfNoLessonHasAVerdictInText(t *testing.T) {
	p := problem.New(problem.Spec{Name: "no-lesson", Input: []problem.Shape{problem.Int("n", 1, 9)}, Solution: func(n int) int { return n }})
	report := problem.Report{Verdict: problem.WrongAnswer, Reason: p.Title, Input: "3", Expected: "3", Actual: "4"}
	if r := figuretest.Open(t, verdict.Figure(Illustrated(p), report, nil), nil); len(r.Panels) != 3 || Ladder(p.Number) != nil {
		t.Errorf("drew %s", r.JSON())
	}
}

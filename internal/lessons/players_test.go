package lessons

import (
	"math/rand/v2"
	"testing"

	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit"
)

func players(t *testing.T) (all []parts.Figure) {
	for _, fig := range allFigures() {
		if figuretest.Open(t, fig.Plain(), nil).LastStep > 0 {
			all = append(all, fig)
		}
	}
	return all
}

func TestPlayersRunOnceForAllTheirSteps(t *testing.T) {
	for _, fig := range players(t) {
		runs, draw := 0, fig.Draw
		fig.Draw = func(f *kit.Frame) { runs++; draw(f) }
		r := figuretest.Open(t, fig.Plain(), nil)
		if r.Do("step", r.LastStep).Do("step", 0).Do("reveal", r.LastStep/2); runs != 1 {
			t.Errorf("%s ran %d times", fig.Name, runs)
		}
	}
}

func TestKeptStepIsWhatAFreshRunShows(t *testing.T) {
	for _, fig := range players(t) {
		rng := rand.New(rand.NewPCG(1, 2))
		r := figuretest.Open(t, fig.Plain(), nil)
		for range 12 {
			_ = r.Try(randomEvent(r.View, rng)) // a refusal leaves the view
			for _, event := range []string{"step", "reveal"} {
				fresh, step := figuretest.Resume(t, fig.Plain(), r.Params), rng.IntN(r.LastStep+1)
				if got, want := r.Do(event, step).JSON(), fresh.Do(event, step).JSON(); got != want {
					t.Fatalf("%s at %v:\n%s\nwant\n%s", fig.Name, r.Params, got, want)
				}
			}
		}
	}
}

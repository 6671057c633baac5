// Package lessontest runs a lesson's code in a test.
package lessontest

import (
	"testing"

	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Measure gives run a frame, and returns what it reported.
func Measure(t testing.TB, run func(*kit.Frame)) (cost kit.Cost) {
	t.Helper()
	figuretest.Open(t, lesson.Figure{Draw: func(f *kit.Frame) { cost = f.Measure(func() { run(f) }) }}.Plain(), nil)
	return cost
}

package problems

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/internal/judge/programtest"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/solutions"
)

// TestMistake holds the four programs of each example of a mistake to what its
// figure says: on the counterexample they print what the wrong function does.
func TestMistake(t *testing.T) {
	for _, key := range solutions.Mistakes() {
		t.Run(key, func(t *testing.T) {
			m, err := solutions.FindMistake(key)
			if err != nil {
				t.Fatal(err)
			}
			skipUnlessChosen(t, m.Problem)
			if testing.Short() && os.Getenv("ONLY") == "" {
				t.Skip("it needs other languages")
			}
			t.Parallel()
			p := find(t, m.Problem)
			report, err := p.GradeWrong(m.Wrong)
			if err != nil {
				t.Fatal(err)
			}
			t.Logf("on %.200q it prints %.100q, not %.100q", report.Input, report.Actual, report.Expected)
			for _, l := range solutions.Languages {
				source, err := solutions.Source(m.Folder(), l.File)
				if err != nil {
					t.Error(err)
				} else if !testing.Short() || l.File == "main.py" {
					t.Run(l.File, func(t *testing.T) {
						checkMistakePrints(t, p, language.Source{Name: l.File, Content: []byte(source)}, programtest.Case{Input: report.Input, Output: report.Actual})
					})
				}
			}
		})
	}
}

func checkMistakePrints(t *testing.T, p *problem.Problem, source language.Source, want programtest.Case) {
	o, err := programtest.Build(t, p, source, programtest.Limits(p, source)).Alone(want.Input, want.OutputLimit())
	if err != nil || o.Ending != run.Finished || !slices.Equal(strings.Fields(o.Output), strings.Fields(want.Output)) {
		t.Errorf("it prints %.100q; %v %v\n%s\n%s", o.Output, err, o.Reason, o.Stderr, source.Content)
	}
}

package problems

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/internal/judge/run"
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
			t.Parallel()
			report, err := find(t, m.Problem).GradeWrong(m.Wrong)
			if err != nil {
				t.Fatal(err)
			}
			t.Logf("on %.200q it prints %.100q, not %.100q", report.Input, report.Actual, report.Expected)
			for _, l := range solutions.Languages {
				source, err := solutions.Source(m.Folder(), l.File)
				if err != nil {
					t.Error(err)
				} else if !testing.Short() || l.File == "main.py" {
					t.Run(l.File, func(t *testing.T) { checkMistakePrints(t, l.File, source, report.Input, report.Actual) })
				}
			}
		})
	}
}

func checkMistakePrints(t *testing.T, file, source, input, want string) {
	program, err := language.Build(t.Context(), language.Source{Name: file, Content: []byte(source)},
		language.Options{Time: time.Minute, Megabytes: 512, Unconfined: language.CanConfine() != nil})
	if err != nil && strings.Contains(err.Error(), "PATH") && os.Getenv("CI") != "true" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	o, err := program.Run(t.Context(), input, 1<<20+4*len(want))
	if err != nil || o.Ending != run.Finished || !slices.Equal(strings.Fields(o.Output), strings.Fields(want)) {
		t.Errorf("it prints %.100q; %v %v\n%s\n%s", o.Output, err, o.Reason, o.Stderr, source)
	}
}

package lessons

import (
	"testing"

	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestEveryFigureFoldsAllButThreeInputs(t *testing.T) {
	for _, name := range names {
		most := 3
		if name == "2048-pruning" { // it is about its four switches
			most = 4
		}
		var shown []string
		for _, control := range figuretest.Open(t, figures[name], nil).View.Controls {
			if !control.Below && control.Kind != "button" {
				shown = append(shown, control.Label)
			}
		}
		if len(shown) > most {
			t.Errorf("%s shows %q: call More before those that its paragraph is not about", name, shown)
		}
	}
}

//go:build !js

package contents

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/lessons"
	"github.com/algonote/algonote/internal/view/figure"
)

func TestEachLessonHasItsOwnTitleAndFigure(t *testing.T) {
	for _, l := range slices.Concat(parts[1], parts[2]) {
		saved, err := os.ReadFile(filepath.Join("../../notebooks", l.notebook+".ipynb"))
		if err != nil {
			t.Fatal(err)
		}
		var notebook struct{ Cells []struct{ Source []string } }
		if err := json.Unmarshal(saved, &notebook); err != nil {
			t.Fatal(err)
		}
		if heading := notebook.Cells[0].Source[0]; !strings.Contains(heading, l.title) {
			t.Errorf("%s is headed %q, not %q", l.notebook, heading, l.title)
		}
		if !strings.Contains(string(saved), `\"figure\":\"`+l.figure+`\"`) {
			t.Errorf("%s does not show %s", l.notebook, l.figure)
		}
		view, err := lessons.Figures()[l.figure].Render(context.Background(), figure.Request{Params: l.params}, nil)
		if err != nil {
			t.Fatal(l.figure, err)
		}
		for name, value := range l.params {
			if view.Params[name] != value {
				t.Errorf("%s drew %s = %q, not %q", l.figure, name, view.Params[name], value)
			}
		}
	}
}

func TestAPartThatIsNotThereIsRefused(t *testing.T) {
	if _, err := markdown(3); err == nil {
		t.Error("part 3 was listed")
	}
}

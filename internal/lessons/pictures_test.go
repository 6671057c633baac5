package lessons

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/internal/view/picture"
)

func TestEveryFigureHasAStaticPicture(t *testing.T) {
	for _, name := range names {
		view := figuretest.Open(t, figures[name], nil).View
		if len(view.Panels) == 0 {
			continue
		}
		svg := picture.SVG(*view)
		if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || strings.Contains(svg, "NaN") || len(svg) > 100_000 {
			t.Errorf("%s: %v in %d bytes", name, err, len(svg))
		}
		if svg != picture.SVG(*figuretest.Open(t, figures[name], nil).View) {
			t.Errorf("%s differs from run to run", name)
		}
	}
}

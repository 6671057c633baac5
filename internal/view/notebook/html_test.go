package notebook

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure"
)

func TestLabelsStayText(t *testing.T) {
	const label = `</script><img src=x> __f__ "&`
	markup, err := HTML(figure.View{Version: figure.Version, Title: label, Caption: label, Verdict: label, Tables: []figure.TitledTable{{Title: label, Rows: figure.Table{{label}, {label}}}, {}}})
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(markup+errorHTML("", label), "<img") || strings.Count(markup, "</script>") != 2 {
		t.Errorf("a label became markup: %s", markup)
	}
	_, data, _ := strings.Cut(markup, `"application/json">`)
	data, _, _ = strings.Cut(data, "</script>")
	var saved figure.View
	if err := json.Unmarshal([]byte(data), &saved); err != nil || saved.Title != label || saved.Version != 1 {
		t.Errorf("saved %+v, %v", saved, err)
	}
}

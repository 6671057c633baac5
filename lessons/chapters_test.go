package lessons

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit/lesson"
)

var checkout = flag.String("checkout", "..", "the folder that holds notebooks and charts")

func TestChapters(t *testing.T) {
	for _, folder := range chosenLessons() {
		for _, c := range allChapters()[folder] {
			t.Run(c.Notebook, func(t *testing.T) {
				if !regexp.MustCompile(`^\d+-` + folder + `(-|$)`).MatchString(c.Notebook) {
					t.Errorf("the notebook of lessons/%s must be named NN-%[1]s", folder)
				}
				if _, err := os.Stat(filepath.Join(*checkout, "charts", folder+".go")); err != nil {
					t.Error(err)
				}
				agreesWithItsNotebook(t, c)
			})
		}
	}
}

func agreesWithItsNotebook(t *testing.T, c lesson.Chapter) {
	var notebook struct{ Cells []struct{ Source []string } }
	saved, err := os.ReadFile(filepath.Join(*checkout, "notebooks", c.Notebook+".ipynb"))
	if err == nil {
		err = json.Unmarshal(saved, &notebook)
	}
	if err != nil {
		t.Fatal(err)
	}
	if heading := notebook.Cells[0].Source[0]; !strings.Contains(heading, c.Title) {
		t.Errorf("it is headed %q, not %q", heading, c.Title)
	}
	var stated []int
	for _, call := range regexp.MustCompile(`charts\.Practice\(\\"(\d+)\\"\)`).FindAllSubmatch(saved, -1) {
		number, _ := strconv.Atoi(string(call[1]))
		stated = append(stated, number)
	}
	if !slices.Equal(stated, c.Problems) {
		t.Errorf("it states the problems %v, and its Chapter lists %v", stated, c.Problems)
	}
	if c.Thumbnail.Draw == nil && c.Part == 0 {
		return
	}
	if c.Part > 0 && !strings.Contains(string(saved), `\"figure\":\"`+c.Thumbnail.Name+`\"`) {
		t.Fatalf("it does not show its thumbnail, %q", c.Thumbnail.Name)
	}
	r := figuretest.Open(t, c.Thumbnail.Plain(), c.Thumbnail.Start())
	for name, value := range c.Thumbnail.Start() {
		if r.Params[name] != value {
			t.Errorf("its thumbnail drew %s = %q, not %q", name, r.Params[name], value)
		}
	}
}

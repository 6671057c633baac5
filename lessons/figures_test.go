package lessons

import (
	"context"
	"encoding/xml"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/internal/view/picture"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// isChosen reports whether ONLY, if it is set, is one of the names.
func isChosen(names ...string) bool {
	return os.Getenv("ONLY") == "" || slices.Contains(names, os.Getenv("ONLY"))
}

// chosenLessons returns the folders that ONLY names, by themselves or by a notebook.
func chosenLessons() (folders []string) {
	for folder, chapters := range allChapters() {
		names := []string{folder}
		for _, c := range chapters {
			names = append(names, c.Notebook)
		}
		if isChosen(names...) {
			folders = append(folders, folder)
		}
	}
	slices.Sort(folders)
	return folders
}

func TestFigureNamesAreUnique(t *testing.T) {
	owners := map[string]string{"": "a still picture"}
	for folder, figures := range allFigures() {
		for _, fig := range figures {
			if owner, isTaken := owners[fig.Name]; isTaken {
				t.Errorf("%s and %s both have the name %q", folder, owner, fig.Name)
			}
			owners[fig.Name] = folder
		}
	}
}

// TestFigures only glances at each figure under -short, unless ONLY names its lesson.
func TestFigures(t *testing.T) {
	for _, folder := range chosenLessons() {
		for _, fig := range allFigures()[folder] {
			t.Run(fig.Name, func(t *testing.T) {
				foldsAllButThreeInputs(t, fig)
				hasAStaticPicture(t, fig)
				if testing.Short() && os.Getenv("ONLY") == "" {
					survivesAReader(t, fig, 8)
					return
				}
				slidersReachBothEnds(t, fig)
				survivesAReader(t, fig, 60)
				survivesOddLinks(t, fig)
				playsFromOneRun(t, fig)
			})
		}
	}
}

// A row of checkboxes counts as one.
func foldsAllButThreeInputs(t *testing.T, fig lesson.Figure) {
	shown := slices.DeleteFunc(figuretest.Open(t, fig.Plain(), nil).Controls, func(c figure.Control) bool { return c.Below || c.Kind == "button" })
	shown = slices.CompactFunc(shown, func(a, b figure.Control) bool { return a.Kind == "toggle" && b.Kind == "toggle" })
	if len(shown) > 3 {
		t.Errorf("it shows %v: call More before those that its paragraph is not about", shown)
	}
}

func hasAStaticPicture(t *testing.T, fig lesson.Figure) {
	view := figuretest.Open(t, fig.Plain(), nil).View
	if len(view.Panels) == 0 {
		return
	}
	svg := picture.SVG(*view)
	if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || strings.Contains(svg, "NaN") || len(svg) > 100_000 {
		t.Errorf("its picture: %v in %d bytes", err, len(svg))
	}
	if svg != picture.SVG(*figuretest.Open(t, fig.Plain(), nil).View) {
		t.Error("its picture differs from run to run")
	}
}

// render is cancelled, and then returns nothing, if the work keeps reporting progress.
func render(fig figure.Figure, request figure.Request) (*figure.View, error) {
	const patience = 100
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	reports := 0
	view, err := fig.Render(ctx, request, func(float64) {
		if reports++; reports == patience {
			cancel()
		}
	})
	if ctx.Err() != nil {
		return nil, nil
	}
	return view, err
}

func slidersReachBothEnds(t *testing.T, fig lesson.Figure) {
	plain := fig.Plain()
	first := figuretest.Open(t, plain, nil)
	for _, c := range first.Controls {
		if c.Kind != "slider" {
			continue
		}
		ends := []string{strconv.Itoa(c.Min), strconv.Itoa(c.Max)}
		if c.Options != nil {
			ends = []string{c.Options[0], c.Options[len(c.Options)-1]}
		}
		for _, end := range ends {
			view, err := render(plain, figure.Request{Params: first.Params, Event: c.Name, Value: end})
			if view != nil && view.LastStep > 0 {
				view = figuretest.Resume(t, plain, view.Params).Do("step", view.LastStep).View
			}
			if err != nil || view != nil && view.Params[c.Name] != end {
				t.Errorf("%s does not reach %s: %v", c.Label, end, err)
			}
		}
	}
}

var oddValues = []string{
	"", " ", "-1", "0", "1", "3", "4", "999", "1e3", "1,5", "１", "9223372036854775807", "0 0", "9 9 9 9", "1 -1",
	"/9", "/0", "left", "2\n0 1\n1", "</script>",
}

var (
	hangul      = regexp.MustCompile(`[가-힣]`)
	colourNames = regexp.MustCompile(`var\(--algo-([\w-]+)\)|"(?:fill|stroke|ink)":"([\w-]+)"`)
	nodeKeys    = regexp.MustCompile(`"key":"([^"]+)"`)
)

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

// randomEvent is something that a reader of this view could do next, or now and then could not.
func randomEvent(r *figuretest.Reader, rng *rand.Rand) (event, value string) {
	choices := [][2]string{{"step", strconv.Itoa(rng.IntN(r.LastStep + 1))}}
	if r.Question != nil {
		choices = append(choices, [2]string{"guess", strconv.Itoa(rng.IntN(9))})
	}
	for _, c := range r.Controls {
		choices = append(choices, [2]string{c.Name, randomValue(c, r.Params[c.Name], rng)})
	}
	for _, panel := range r.Panels {
		if panel.Scene != nil && panel.Scene.Touch != nil {
			choices = append(choices, [2]string{panel.Scene.Touch.Event, randomTouch(panel.Scene.Touch, rng)})
		}
		if panel.Chart != nil && panel.Chart.Click != "" {
			choices = append(choices, [2]string{panel.Chart.Click, pick(rng, nodeKeys.FindAllStringSubmatch(r.JSON(), -1))[1]})
		}
	}
	picked := pick(rng, choices)
	if rng.IntN(5) == 0 {
		picked[1] = pick(rng, oddValues)
	}
	return picked[0], picked[1]
}

func randomValue(c figure.Control, held string, rng *rand.Rand) string {
	low := c.Min + rng.IntN(min(c.Max-c.Min, 5)+1) // the low end, which is quick
	switch words := strings.Fields(held); {
	case c.Kind == "slider" && c.Options != nil:
		return c.Options[low]
	case c.Kind == "slider":
		return strconv.Itoa(low)
	case c.Kind == "number":
		return strconv.Itoa(rng.IntN(9))
	case c.Kind == "text" && held == "":
		example, _, _ := strings.Cut(c.Hint, "(") // a remark may follow it
		return example
	case c.Kind == "text":
		return held
	case c.Kind == "line" && len(words) > 0:
		// A word is dropped, changed or added.
		at := rng.IntN(len(words))
		return strings.Join(slices.Replace(words, at, at+1, []string{pick(rng, words), words[at]}[:rng.IntN(3)]...), " ")
	}
	return strconv.Itoa(rng.IntN(max(2, len(c.Options))))
}

func randomTouch(touch *figure.Touch, rng *rand.Rand) string {
	if touch.Mode == "swipe" {
		return pick(rng, []string{"left", "down", "right", "up"})
	}
	cell := func() string { return fmt.Sprint(rng.IntN(touch.Rows), rng.IntN(touch.Columns)) }
	return pick(rng, []string{cell(), cell(), cell() + " " + cell()})
}

func isRefusal(err error) bool {
	return !strings.Contains(err.Error(), figure.Crashed) && hangul.MatchString(err.Error())
}

func survivesAReader(t *testing.T, fig lesson.Figure, mostEvents int) {
	theme, err := os.ReadFile("../internal/view/figure/theme.css")
	if err != nil {
		t.Fatal(err)
	}
	rng, r := rand.New(rand.NewPCG(7, 7)), figuretest.Open(t, fig.Plain(), nil)
	for range min(mostEvents, 12*(len(r.Controls)+len(r.Panels))) {
		event, value := randomEvent(r, rng)
		if err := r.Try(event, value); err != nil && !isRefusal(err) {
			t.Fatalf("%v, then %s=%q: %v", r.Params, event, value, err)
		} else if err != nil {
			continue
		}
		// A link runs the code afresh, where the reader may have got a kept step.
		data := r.JSON()
		if linked := figuretest.Open(t, fig.Plain(), r.Params).JSON(); linked != data {
			t.Fatalf("after %s=%q, a link to %v shows\n%.2000s\nand not\n%.2000s", event, value, r.Params, linked, data)
		}
		if r.Title == "" || r.Caption == "" || len(r.Tables) == 0 && len(r.Panels) > 0 || strings.Contains(data, "%!") {
			t.Fatalf("%v: incomplete view %.300s", r.Params, data)
		}
		for _, colour := range colourNames.FindAllStringSubmatch(data[:min(len(data), 20_000)], 200) {
			if variable := "--algo-" + colour[1] + colour[2] + ":"; !strings.Contains(string(theme), variable) {
				t.Fatalf("the theme lacks %s", variable)
			}
		}
	}
}

func survivesOddLinks(t *testing.T, fig lesson.Figure) {
	plain := fig.Plain()
	for i, name := range slices.Sorted(maps.Keys(figuretest.Open(t, plain, nil).Params)) {
		for j, value := range oddValues {
			if (i+j)%2 == 1 { // survivesAReader sends them as events too
				continue
			}
			if _, err := render(plain, figure.Request{Params: figure.Params{name: value}}); err != nil && !isRefusal(err) {
				t.Fatalf("a link with %s=%q: %v", name, value, err)
			}
		}
	}
}

func playsFromOneRun(t *testing.T, fig lesson.Figure) {
	runs, draw := 0, fig.Draw
	fig.Draw = func(f *kit.Frame) { runs++; draw(f) }
	r := figuretest.Open(t, fig.Plain(), nil)
	if r.LastStep == 0 {
		return
	}
	r.Do("step", r.LastStep).Do("step", 0)
	for step := 1; step <= min(r.LastStep, 40); step++ {
		marksItsLineInEveryLanguageOrNone(t, r.Do("step", step))
		if r.Question != nil {
			asksWhereTheAnswerStands(t, r, step)
		}
	}
	if runs != 1 {
		t.Errorf("it ran %d times", runs)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		_ = r.Try(randomEvent(r, rng)) // a refusal leaves the view
		event, step := pick(rng, []string{"step", "reveal"}), rng.IntN(r.LastStep+1)
		fresh := figuretest.Resume(t, fig.Plain(), r.Params)
		if got, want := r.Do(event, step).JSON(), fresh.Do(event, step).JSON(); got != want {
			t.Fatalf("the step kept at %v is\n%s\nand not\n%s", r.Params, got, want)
		}
	}
}

func marksItsLineInEveryLanguageOrNone(t *testing.T, r *figuretest.Reader) {
	isMarked := func(tab figure.Tab) bool {
		return slices.ContainsFunc(tab.Listing, func(line figure.Line) bool { return line.Mark == figure.Current })
	}
	for _, panel := range r.Panels {
		for _, tab := range panel.Tabs {
			if isMarked(tab) != isMarked(panel.Tabs[0]) {
				t.Errorf("step %s marks a line in only one of %s and %s", r.Params["step"], tab.Name, panel.Tabs[0].Name)
			}
		}
	}
}

func asksWhereTheAnswerStands(t *testing.T, r *figuretest.Reader, step int) {
	asking, revealed := r.Tables, ""
	r.Do("reveal", step)
	for i, table := range asking {
		for row, cells := range table.Rows {
			for column, cell := range cells {
				if cell == "?" {
					revealed += r.Tables[i].Rows[row][column]
				}
			}
		}
	}
	if answer := strings.TrimPrefix(r.Question.Result, "답: "); revealed != "" && revealed != strings.ReplaceAll(answer, " ", "") {
		t.Errorf("step %d asks for %s, and has its ? on %s", step, answer, revealed)
	}
}

// FuzzFigures follows a link with one parameter changed, and then uses one control.
func FuzzFigures(f *testing.F) {
	figures := Figures()
	names := slices.Sorted(maps.Keys(figures))
	f.Add(uint8(0), uint8(0), "3", uint8(1), "1")
	f.Fuzz(func(t *testing.T, which, param uint8, paramValue string, control uint8, value string) {
		fig := figures[names[int(which)%len(names)]]
		first := figuretest.Open(t, fig, nil)
		params := append(slices.Sorted(maps.Keys(first.Params)), "guess")
		events := slices.Clone(params)
		for _, c := range first.Controls {
			events = append(events, c.Name)
		}
		request := figure.Request{Params: figure.Params{params[int(param)%len(params)]: paramValue}}
		for range 2 {
			if _, err := render(fig, request); err != nil && !isRefusal(err) {
				t.Fatalf("%s, %+v: %v", fig.Name, request, err)
			}
			request.Event, request.Value = events[int(control)%len(events)], value
		}
	})
}

package lessons

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

var (
	figures = Figures()
	names   = slices.Sorted(maps.Keys(figures))
)

var oddValues = []string{"", " ", "-1", "0", "1", "3", "4", "999", "1e3", "1,5", "１", "9223372036854775807", "0 0", "9 9 9 9", "1 -1", "/9", "/0", "left", "2\n0 1\n1", "</script>"}

// randomEvent is something that a reader could do next, or now and then could not.
func randomEvent(view *figure.View, rng *rand.Rand) (event, value string) {
	type choice struct{ event, value string }
	choices := []choice{{"step", strconv.Itoa(rng.IntN(view.LastStep + 1))}}
	for _, c := range view.Controls {
		value := c.Min + rng.IntN(min(c.Max-c.Min, 5)+1) // the low end, which is quick
		switch {
		case c.Kind == "slider" && c.Options != nil:
			choices = append(choices, choice{c.Name, c.Options[value]})
		case c.Kind == "slider":
			choices = append(choices, choice{c.Name, strconv.Itoa(value)})
		default:
			choices = append(choices, choice{c.Name, strconv.Itoa(rng.IntN(max(2, len(c.Options))))})
		}
	}
	for _, panel := range view.Panels {
		if panel.Scene != nil && panel.Scene.Touch != nil {
			touch := panel.Scene.Touch
			choices = append(choices, choice{touch.Event, fmt.Sprint(rng.IntN(max(1, touch.Rows)), rng.IntN(max(1, touch.Columns)))})
		}
		if panel.Chart != nil && panel.Chart.Click != "" {
			choices = append(choices, choice{panel.Chart.Click, fmt.Sprint("/", rng.IntN(4))})
		}
	}
	picked := choices[rng.IntN(len(choices))]
	if rng.IntN(5) == 0 {
		picked.value = oddValues[rng.IntN(len(oddValues))]
	}
	return picked.event, picked.value
}

var (
	hangul      = regexp.MustCompile(`[가-힣]`)
	colourNames = regexp.MustCompile(`var\(--algo-([\w-]+)\)|"(?:fill|stroke|ink)":"([\w-]+)"`)
)

func TestEveryFigureSurvivesAReader(t *testing.T) {
	theme, err := os.ReadFile("../view/figure/theme.css")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(7, 7))
			r := figuretest.Open(t, figures[name], nil)
			for range 60 {
				event, value := randomEvent(r.View, rng)
				if err := r.Try(event, value); err != nil && (strings.Contains(err.Error(), figure.Crashed) || !hangul.MatchString(err.Error())) {
					t.Fatalf("%v, then %s=%q: %v", r.Params, event, value, err)
				}
				data := r.JSON()
				// The puzzle's remark on a refused move is said once and not kept.
				if linked := figuretest.Open(t, figures[name], r.Params); name != "hanoi-puzzle" && linked.JSON() != data {
					t.Fatalf("after %s=%q, a link to %v shows something else", event, value, r.Params)
				}
				if r.Title == "" || r.Caption == "" || len(r.Tables) == 0 && len(r.Panels) > 0 || strings.Contains(data, "%!") {
					t.Fatalf("%v: incomplete view %.300s", r.Params, data)
				}
				for _, colour := range colourNames.FindAllStringSubmatch(data, 200) {
					if variable := "--algo-" + colour[1] + colour[2] + ":"; !strings.Contains(string(theme), variable) {
						t.Fatalf("the theme lacks %s", variable)
					}
				}
			}
		})
	}
}

func TestEverySliderReachesBothEnds(t *testing.T) {
	for _, name := range names {
		for _, c := range figuretest.Open(t, figures[name], nil).Controls {
			ends := []string{strconv.Itoa(c.Min), strconv.Itoa(c.Max)}
			if c.Options != nil {
				ends = []string{c.Options[0], c.Options[len(c.Options)-1]}
			}
			if name == "2048-work" && c.Name == "moves" {
				ends = ends[:1] // ten million slides; TestLongWorkCanBeCancelled goes there
			}
			for _, end := range ends {
				if c.Kind == "slider" {
					r := figuretest.Open(t, figures[name], nil).Do(c.Name, end)
					if r.Do("step", r.LastStep); r.Params[c.Name] != end {
						t.Errorf("%s: %s is %s, want %s", name, c.Name, r.Params[c.Name], end)
					}
				}
			}
		}
	}
}

func TestLongWorkCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var reports []float64
	_, err := figures["2048-work"].Render(ctx, figure.Request{Event: "moves", Value: "10"}, func(done float64) {
		if reports = append(reports, done); len(reports) == 5 {
			cancel()
		}
	})
	if err == nil || len(reports) != 5 || !slices.IsSorted(reports) || reports[4] <= 0 {
		t.Errorf("got %v after the reports %v, want an error after five rising ones", err, reports)
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	figuretest.Open(t, figures["hanoi-player"], nil).Refuses("n", 31, "1부터 30까지")
	figuretest.Open(t, figures["hanoi-player"], nil).Refuses("n", "1,5", "1,5")
	figuretest.Open(t, figures["hanoi-player"], nil).Refuses("step", 18, "0부터 17까지")
	figuretest.Open(t, figures["paper-cuts"], nil).Refuses("input", "2\n0 1\n1\n", "3")
	figuretest.Open(t, figures["paper-cuts"], nil).Refuses("input", parts.GridText(grid.New[int](256, 256)), "128")
	figuretest.Open(t, figures["paper-cuts"], nil).Refuses("input", strings.Repeat("0 ", 200_000), "200,000바이트")
	figuretest.Open(t, figures["paper-cuts"], nil).Refuses("side", 6, "2의 거듭제곱")
	figuretest.Open(t, figures["tromino-tiling"], nil).Refuses("paste", "8\n1 1", "1부터 7까지")
	figuretest.Open(t, figures["sums-far"], nil).Do("n", " 1,000 ").Says("n = 1,000")
}

// FuzzFigures tries a link with one odd parameter, and then one odd event.
func FuzzFigures(f *testing.F) {
	for i, value := range oddValues {
		f.Add(uint8(i), uint8(i), value, uint8(i), oddValues[len(oddValues)-1-i])
	}
	fields := strings.Fields("n k x y form unit step paste input side preset seed shuffle method log level rule modulus memo picked cell " +
		"moves held peg undo paint hole tile brush path node swipe hint opened unfolded direction seen tiles")
	f.Fuzz(func(t *testing.T, which, param uint8, paramValue string, event uint8, value string) {
		ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
		defer cancel()
		request := figure.Request{Params: figure.Params{fields[int(param)%len(fields)]: paramValue}}
		for range 2 {
			_, err := figures[names[int(which)%len(names)]].Render(ctx, request, nil)
			if err != nil && strings.HasPrefix(err.Error(), figure.Crashed) {
				t.Fatalf("%s, %+v: %v", names[int(which)%len(names)], request, err)
			}
			request.Event, request.Value = fields[int(event)%len(fields)], value
		}
	})
}

func TestPlayersPointAtTheStepsLineInEveryLanguage(t *testing.T) {
	for _, c := range []struct {
		name   string
		params figure.Params
		want   string // the line in Python
	}{
		{"hanoi-player", figure.Params{"step": "1"}, "def hanoi(num, from_, by, to):"},
		{"hanoi-player", figure.Params{"step": "2"}, "hanoi(num - 1, from_, to, by)"},
		{"hanoi-player", figure.Params{"step": "4"}, "move(from_, to)  # 기저 조건"},
		{"hanoi-player", figure.Params{"step": "5"}, "hanoi(1, from_, by, to)"},
		{"hanoi-player", figure.Params{"step": "5", "form": "1"}, "move(from_, to)"},
		{"hanoi-player", figure.Params{"step": "6", "form": "1"}, "hanoi(num - 1, by, from_, to)"},
		{"paper-player", figure.Params{"step": "5"}, "function(startX, midY, midX, endY)"},
		{"paper-player", figure.Params{"step": "5", "method": "1"}, "f(a + half, b, half)  # 왼쪽 아래"},
		{"paper-player", figure.Params{"step": "2", "method": "2", "input": "1\n0"}, "pieces[merge(0, 0, n)] += 1"},
		{"tromino-player", figure.Params{"step": "2"}, "tiles += 1"},
		{"2048-slide", figure.Params{"step": "3"}, "merge(board)  # 합치기"},
		{"2048-player", figure.Params{"step": "2"}, "BT(v)  # 하나 붙이고 내려갑니다."},
	} {
		if got := figuretest.Open(t, figures[c.name], c.params).Current(); len(got) < 4 || got[0] != c.want {
			t.Errorf("%s, %v: %q, want %q first", c.name, c.params, got, c.want)
		}
	}
}

func TestEveryStepOfATaughtFormMarksALineInFourLanguages(t *testing.T) {
	for name, variants := range map[string][]figure.Params{
		"hanoi-player":   {{}, {"form": "1"}, {"unit": "1"}},
		"paper-player":   {{}, {"method": "1"}, {"method": "2"}},
		"tromino-player": {{}},
		"2048-player":    {{"moves": "2"}},
	} {
		for _, params := range variants {
			r := figuretest.Open(t, figures[name], params)
			for step := 1; step <= r.LastStep; step++ {
				if got := r.Do("step", step).Current(); len(got) != 4+1 { // and the top of the stack
					t.Fatalf("%s, %v, step %d: %q", name, params, step, got)
				}
			}
		}
	}
}

func TestAPredictedCallStaysHiddenUntilGuessed(t *testing.T) {
	for _, c := range []struct {
		name        string
		params      figure.Params
		guess, call string
	}{
		{"hanoi-player", figure.Params{"step": "11"}, "2 1 3", "(2,2,1,3)"},
		{"hanoi-player", figure.Params{"step": "9", "form": "1"}, "2, 1, 3", "(2,2,1,3)"},
		{"paper-player", figure.Params{"step": "11"}, "(0,4,4,8)", "(0,4,4,8)"},
		{"tromino-player", figure.Params{"step": "13"}, "3 4", "cover(0, 4, 4, {3, 4})"},
		{"2048-player", figure.Params{"step": "6", "moves": "2"}, "0 1", "BT(←↓)"},
	} {
		r := figuretest.Open(t, figures[c.name], c.params)
		if r.Question == nil || !r.Question.Open || strings.Contains(r.JSON(), c.call) {
			t.Fatalf("%s does not ask, or gives %s away: %s", c.name, c.call, r.Caption)
		}
		if right := r.Do("guess", c.guess).Question.Right; right == nil || !*right || !strings.Contains(r.JSON(), c.call) {
			t.Errorf("%s, after the guess %q: %+v", c.name, c.guess, r.Question)
		}
	}
}

func TestFigureNamesAreUnique(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "twice") {
			t.Errorf("a repeated name gave %s", cause)
		}
	}()
	byName([]parts.Figure{{Name: "twice"}, {Name: "twice"}})
}

func TestShrinkingAGridAndGrowingItLosesNothing(t *testing.T) {
	for name, edit := range map[string][2]string{"paper-cuts": {"paint", "7 7"}, "2048-tree": {"tile", "3 3"}} {
		r := figuretest.Open(t, figures[name], nil).Do(edit[0], edit[1])
		edited, side := r.Params["input"], r.Params["side"]
		if r.Do("side", 2).Do("side", 1).Do("side", 16).Do("side", side); r.Params["input"] != edited {
			t.Errorf("%s: %q came back as %q", name, edited, r.Params["input"])
		}
		repainted := r.Do("side", 2).Do(edit[0], "0 0").Params["input"]
		if r.Do("side", 4).Do("side", 2); r.Params["input"] != repainted {
			t.Errorf("%s: the later edit %q came back as %q", name, repainted, r.Params["input"])
		}
	}
}

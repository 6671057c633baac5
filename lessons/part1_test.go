package lessons

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit/board"
)

// What the recursions and the boards of part 1 have in common.

var figures = Figures()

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
	figuretest.Open(t, figures["paper-cuts"], nil).Refuses("input", board.Text(grid.New[int](256, 256)), "128")
	figuretest.Open(t, figures["paper-cuts"], nil).Refuses("input", strings.Repeat("0 ", 200_000), "200,000바이트")
	figuretest.Open(t, figures["paper-cuts"], nil).Refuses("side", 6, "2의 거듭제곱")
	figuretest.Open(t, figures["tromino-tiling"], nil).Refuses("paste", "8\n1 1", "1부터 7까지")
	figuretest.Open(t, figures["sums-far"], nil).Do("n", " 1,000 ").Says("n = 1,000")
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
	compact := strings.NewReplacer(", ", "", ",", "").Replace
	for _, c := range []struct {
		name        string
		params      figure.Params
		guess, call string
	}{
		{"hanoi-player", figure.Params{"step": "11"}, "2 1 3", "(2,2,1,3)"},
		{"hanoi-player", figure.Params{"step": "9", "form": "1"}, "2, 1, 3", "(2,2,1,3)"},
		{"paper-player", figure.Params{"step": "11"}, "(0,4,4,8)", "(0, 4, 4, 8)"},
		{"tromino-player", figure.Params{"step": "13"}, "3 4", "cover(0, 4, 4, {3, 4})"},
		{"2048-player", figure.Params{"step": "6", "moves": "2"}, "0 1", "BT(←, ↓)"},
	} {
		r := figuretest.Open(t, figures[c.name], c.params)
		if r.Question == nil || !r.Question.Open || strings.Contains(compact(r.JSON()), compact(c.call)) {
			t.Fatalf("%s does not ask, or gives %s away: %s", c.name, c.call, r.Caption)
		}
		if right := r.Do("guess", c.guess).Question.Right; right == nil || !*right || !strings.Contains(r.JSON(), c.call) {
			t.Errorf("%s, after the guess %q: %+v", c.name, c.guess, r.Question)
		}
	}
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

package sums

import (
	"reflect"
	"strings"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

func TestSumsFigures(t *testing.T) {
	r := figuretest.Open(t, Player.Plain(), nil).Do("step", 10).Says("DP[0][4] = DP[1][3] + DP[2][3] = 1 + 1 = 2").Do("cell", "1 4")
	if got, want := r.Panels[2].Listing, []figure.Line{{Text: "2+1+2"}, {Text: "3+2"}}; !reflect.DeepEqual(got, want) {
		t.Errorf("DP[1][5] lists %v, want %v", got, want)
	}
	figuretest.Open(t, Growth.Plain(), nil).Do("rule", int(algo.Parity)).Do("n", 64).Says("53,560,898,629,395,777") // tribonacci, past 2^53
	figuretest.Open(t, Far.Plain(), nil).Do("rule", int(algo.Unordered)).Do("n", int(1e18)).Says("83,333,333,333,333,333,833,333,333,333,333,334")
	tree := figuretest.Open(t, Tree.Plain(), figure.Params{"rule": "2", "n": "5"}).Says("호출은 14번", "10개")
	if graph := tree.Do("memo", 1).Says("10칸", "4번").JSON(); strings.Count(graph, `"round":`) != 10 || strings.Count(graph, `"path":`) != 12 {
		t.Errorf("memoisation drew no graph: %.200s", graph)
	}
}

func TestPlayerTakesTheLessonsSample(t *testing.T) {
	r := figuretest.Open(t, Player.Plain(), nil).Do("paste", "3\n2\n5\n7\n")
	if r.Params["n"] != "2" || r.LastStep != 6 || FirstRecurrence(algo.NoRepeat, 2) != 6 {
		t.Errorf("%v, %d steps", r.Params, r.LastStep)
	}
}

func TestHeatmapNamesTheCountAndItsRemainder(t *testing.T) {
	r := figuretest.Open(t, Heatmap.Plain(), figure.Params{"rule": "2", "n": "20", "modulus": "2"})
	// There are 7 ordered sums of 4 and 19,513 of 17; even minus odd is 1 and −1.
	for cell, want := range map[string]string{"DP[1][4]": "3가지, M으로 나눈 나머지는 1", "DP[0][17]": "9,756가지, M으로 나눈 나머지는 0"} {
		r.Do("cell", cell)
		if title := r.Panels[1].Title; !strings.HasPrefix(title, cell) || !strings.HasSuffix(title, want) || strings.Count(r.JSON(), `"borderWidth":4`) != 1 {
			t.Errorf("%s: %q, want %q and one mark", cell, title, want)
		}
	}
}

func TestCounterexampleOfOrderedSumsIsOneList(t *testing.T) {
	fig := lesson.Figure{Draw: func(f *kit.Frame) { drawWrongOrdered(f, 3, "4", "3") }}
	if label := figuretest.Open(t, fig.Plain(), nil).Panels[0].Scene.Label; label != "[모두] [[[1 1 1] [1 2] [2 1] [3]]]" {
		t.Errorf("drew %s", label)
	}
}

func TestOrderedSumsAreTribonacci(t *testing.T) {
	figuretest.Open(t, OrderedList(5).Plain(), nil).Says("7 + 4 + 2 = 13가지")
	figuretest.Open(t, OrderedTree(7).Plain(), nil).Says("25번", "7가지").Do("_메모이제이션", 1).Says("13번")
	r := figuretest.Open(t, OrderedPlayer(10).Plain(), nil)
	r.Do("step", r.LastStep).Says("274가지")
}

func TestPlayerHidesWhatItAsks(t *testing.T) {
	r := figuretest.Open(t, Player.Plain(), figure.Params{"rule": "2", "n": "10", "step": "16"})
	if !r.Question.Open || strings.Contains(r.Caption+r.Panels[2].Title, "40") {
		t.Errorf("DP[1][8] is 40, and shows before the guess: %s", r.Caption)
	}
	if r.Do("guess", 40).Says("= 40"); !*r.Question.Right {
		t.Error("40 is right")
	}
}

func TestEveryStepHasItsLineInFourLanguages(t *testing.T) {
	for rule := range sumsRules {
		r := figuretest.Open(t, Player.Plain(), nil).Do("rule", rule)
		for step := 1; step <= r.LastStep; step++ {
			if lines := r.Do("step", step).Current(); len(lines) != 4 || !strings.HasPrefix(strings.TrimSpace(lines[0]), "dp[") {
				t.Errorf("rule %d, step %d: %q", rule, step, lines)
			}
		}
	}
}

func TestTableAndRecursionCountWhatBruteForceLists(t *testing.T) {
	for rule := algo.NoRepeat; rule <= algo.Parity; rule++ {
		for n := 1; n <= 14; n++ {
			sums, _ := algo.SumsBrute(rule, n)
			memo := map[cell]int{}
			table, tiny, plain, memoised := fillTable(rule, n, algo.M), fillTable(rule, n, 2), recurse(rule, n, nil), recurse(rule, n, memo)
			for row := range sums {
				want := len(sums[row])
				if got := [4]int{table[row][n], plain[row], memoised[row], tiny[row][n]}; got != [4]int{want, want, want, want % 2} || len(memo) > len(sums)*n {
					t.Errorf("rule %d, DP[%d][%d]: %v from %d cells, want %d", rule, row, n, got, len(memo), want)
				}
			}
		}
	}
}

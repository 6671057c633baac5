package backtracking

import (
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit/lesson"
)

func ending(t *testing.T, fig lesson.Figure, params figure.Params) *figuretest.Reader {
	r := figuretest.Open(t, fig.Plain(), params)
	return r.Do("step", r.LastStep)
}

func TestCaptionsCountTheRun(t *testing.T) {
	ending(t, PermutationsPlayer, nil).Says("호출 10번", "수열 6개") // 1 + 3 + 3·2
	ending(t, QueensPlayer, nil).Says("호출 17번", "2가지", "4군데")
	ending(t, QueensPlayer, figure.Params{"_N": "8"}).Says("2,057번", "92가지")
	ending(t, Bits, figure.Params{"_N": "8"}).Says("2,057번", "92가지")
	figuretest.Open(t, Calls.Plain(), nil).Says("109,601번", "2,057번")                      // the sum of 8!/k!
	figuretest.Open(t, Loops.Plain(), nil).Do("_N", 8).Says("15,720번", "2,056번", "1,028번") // (2057 − 92)·8
	figuretest.Open(t, Diagonals.Plain(), nil).Do("_퀸의 행", 4).Says("6번 ↙", "6번 ↘")
}

func TestPuzzleJudgesEachBoard(t *testing.T) {
	r := figuretest.Open(t, Puzzle.Plain(), nil).Do("_N", 4).Says("안전한 칸 6개", "1가지")
	r.Do("_판 칠하기", "1 2").Says("빨간 퀸 2개").Do("_판 칠하기", "1 2")
	r.Do("_판 칠하기", "3 3").Says("채울 수 없습니다").Do("_판 칠하기", "3 3")
	r.Do("_판 칠하기", "1 3").Do("_판 칠하기", "2 0").Do("_판 칠하기", "3 2").Says("모두 놓았습니다", "2가지")
}

func TestPlayersMarkALineInEachLanguage(t *testing.T) {
	for _, fig := range []lesson.Figure{PermutationsPlayer, QueensPlayer, Bits} {
		r := figuretest.Open(t, fig.Plain(), nil)
		for step := 1; step < min(r.LastStep, 20); step++ {
			if lines := r.Do("step", step).Current(); len(lines) != 4 {
				t.Errorf("%s, step %d marks %q", fig.Name, step, lines)
			}
		}
	}
}

func TestPlayersAskWhatComesNext(t *testing.T) {
	for _, c := range []struct {
		fig    lesson.Figure
		step   int
		answer string
	}{{PermutationsPlayer, 4, "1 3"}, {PermutationsPlayer, 8, "2 1"}, {QueensPlayer, 4, "1"}, {QueensPlayer, 8, "0"}, {Bits, 4, "00010"}} {
		r := figuretest.Open(t, c.fig.Plain(), nil).Do("reveal", c.step)
		if r.Question == nil || r.Question.Result != "답: "+c.answer {
			t.Errorf("%s, step %d: %+v, want %s", c.fig.Name, c.step, r.Question, c.answer)
		}
	}
}

func TestRootOfATreeHasChosenNothing(t *testing.T) {
	for _, fig := range []lesson.Figure{PermutationsPlayer, QueensPlayer} {
		if drawn := figuretest.Open(t, fig.Plain(), nil).JSON(); !strings.Contains(drawn, `()"`) || strings.Contains(drawn, `\"\"`) {
			t.Errorf("%s: %.600s", fig.Name, drawn)
		}
	}
}

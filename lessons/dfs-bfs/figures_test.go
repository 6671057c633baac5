package dfsbfs

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit/lesson"
)

func openFigure(t *testing.T, fig lesson.Figure) *figuretest.Reader {
	return figuretest.Open(t, fig.Plain(), nil)
}

func atEnd(r *figuretest.Reader) *figuretest.Reader { return r.Do("step", r.LastStep) }

func TestCaptionsCountTheRun(t *testing.T) {
	openFigure(t, Lists).Says("이웃은 3개", "간선은 7개", "14입니다")
	atEnd(openFigure(t, DepthPlayer)).Says("1 2 4 6 5 3 7")
	atEnd(openFigure(t, BreadthPlayer)).Says("1 2 3 4 5 7 6")
	atEnd(openFigure(t, MazePlayer)).Says("8칸")
	openFigure(t, Painter).Says("20칸").Do("_미로 칠하기", "6 6").Says("14칸")
	openFigure(t, Painter).Do("_미로 칠하기", "5 7").Says("막혔습니다")
	openFigure(t, Paths).Says("DFS의 경로는 14칸", "BFS의 경로는 10칸")
	openFigure(t, LateMarks).Says("36번", "923번") // C(12, 6) − 1
	openFigure(t, Work).Says("100번")
	openFigure(t, TomatoWork).Says("3,600번")
	days, _ := algo.RipeningDays([][]int{{1, 0, 0, 0, 0, 0, 0}, {0, 0, -1, -1, -1, 0, 0}, {0, 0, 0, 0, -1, 0, 0}, {0, -1, 0, 0, 0, 0, 1}, {0, -1, 0, 0, 0, 0, 0}})
	atEnd(openFigure(t, TomatoPlayer)).Says(fmt.Sprint(days, "일"))
}

func TestDrawnDistancesAreTheShortest(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2178))
	for range 200 {
		maze := grid.Of(4, 5, func(_, _ int) int { return min(open, random.IntN(4)) })
		if want, _ := algo.MazePathBrute(maze); breadthFirst(maze, cell{}).cells[goalOf(maze)] != want {
			t.Fatalf("%v: want %d", maze, want)
		}
	}
}

func TestPlayersMarkALineInEachLanguage(t *testing.T) {
	for _, fig := range []lesson.Figure{DepthPlayer, BreadthPlayer, MazePlayer} {
		r := openFigure(t, fig)
		for step := 1; step < r.LastStep; step++ {
			if lines := r.Do("step", step).Current(); len(lines) < 4 {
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
	}{{DepthPlayer, 4, "5"}, {DepthPlayer, 5, "3"}, {BreadthPlayer, 5, "3 4 5"}, {BreadthPlayer, 12, "7 6"}} {
		if r := openFigure(t, c.fig).Do("reveal", c.step); r.Question == nil || r.Question.Result != "답: "+c.answer {
			t.Errorf("%s, step %d: %+v, want %s", c.fig.Name, c.step, r.Question, c.answer)
		}
	}
}

func TestBadEdgesNameTheirCause(t *testing.T) {
	const edges = "_간선 (노드 둘씩)"
	openFigure(t, Lists).Refuses(edges, "1 2 3", "둘씩")
	openFigure(t, Lists).Refuses(edges, "0 2", "1부터 20까지")
	openFigure(t, Lists).Refuses(edges, "2 2", "서로 다른")
}

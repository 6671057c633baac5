package tryandsimulate

import (
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// puzzleLab has one best set of walls, and none of them touches a virus.
func puzzleLab() [][]int {
	return [][]int{{0, 0, 0, 0, 0, 0}, {0, 2, 0, 1, 0, 0}, {0, 0, 0, 0, 0, 0}, {2, 0, 1, 0, 1, 0}, {0, 0, 0, 0, 1, 0}}
}

// LabPuzzle lets the reader place the walls.
var LabPuzzle = lesson.Figure{Name: "try-lab-puzzle", Title: "벽 세 개로 막기", Draw: func(f *kit.Frame) {
	e := newExperiment(puzzleLab())
	chosen, view := f.Canvas("연구소", grid.New[int](5, 6), kit.Look{Name: "그대로"}, labLooks[newWall])
	walls := slices.DeleteFunc(cellsOf(chosen, 1), func(at cell) bool { return e.lab[at[0]][at[1]] != empty })
	for r, row := range e.outcome(walls) {
		for c, value := range row {
			if value != newWall {
				chosen[r][c] = 0
				view.Paint(r, c, labLooks[value].Colour)
				view.Label(r, c, labLooks[value].Text)
			}
			if value == wall {
				view.Label(r, c, "벽")
			}
		}
	}
	best, err := algo.LargestSafeArea(e.lab)
	f.Check(err)
	switch count := e.try(walls); {
	case len(walls) > 3:
		f.Caption("벽이 %d개입니다. 세 개만 남기세요. 새 벽은 다시 누르면 없어집니다.", len(walls))
	case len(walls) < 3:
		f.Caption("지금 안전한 칸은 %d개입니다. 벽을 %d개 더 세우세요.", count, 3-len(walls))
	case count < best:
		f.Caption("안전한 칸은 %d개입니다. %d개를 더 지키는 방법이 있습니다.", count, best-count)
	default:
		f.Caption("안전한 칸은 %d개입니다. 이보다 좋은 방법은 없습니다!", count)
	}
}}

func readLab(f *kit.Frame, title string, start [][]int) *experiment {
	lab, _ := f.Canvas(title, start, labLooks[:newWall]...)
	e := newExperiment(lab)
	if len(e.empty) < 3 {
		f.Refuse("빈칸이 세 개 이상 있어야 합니다.")
	}
	return e
}

// LabScores tries every three walls, and charts how well they do.
var LabScores = lesson.Figure{Name: "try-lab-scores", Title: "모든 배치의 성적표", Draw: func(f *kit.Frame) {
	e := readLab(f, "연구소", puzzleLab())
	ways, tried, best := make([]int, len(e.empty)), 0, -1
	var bestWalls []cell
	for walls := range triples(e.empty) {
		count := e.try(walls)
		if ways[count], tried = ways[count]+1, tried+1; count > best {
			best, bestWalls = count, walls
		}
	}
	greedy := e.try(oneByOne(e))
	f.Grid("가장 좋은 배치", e.outcome(bestWalls), labLooks...)
	f.Bars("안전한 칸이 그만큼 남는 배치의 수", "안전한 칸", kit.Span(0, best)).Add("배치", ways[:best+1]).Log(f.Switch("로그 눈금", true))
	f.Caption("배치 %s가지 중 %s가지가 최댓값인 %d칸을 지킵니다. 당장 가장 좋은 자리에 하나씩 세우면 %d칸입니다.",
		kit.Commas(tried), kit.Commas(ways[best]), best, greedy)
}}

// oneByOne adds the wall that helps most at once, the first in reading order on a tie.
func oneByOne(e *experiment) (walls []cell) {
	for range 3 {
		free := slices.DeleteFunc(slices.Clone(e.empty), func(at cell) bool { return slices.Contains(walls, at) })
		with := func(at cell) int { return e.try(append(walls, at)) }
		walls = append(walls, slices.MaxFunc(free, func(a, b cell) int { return with(a) - with(b) }))
	}
	return walls
}

// LabPlayer chooses, simulates and compares, on a laboratory with few ways.
var LabPlayer = lesson.Figure{Name: "try-lab-player", Title: "고르고, 돌려 보고, 비교하기", Draw: func(f *kit.Frame) {
	e := readLab(f, "원래 판", [][]int{{2, 0, 0}, {0, 0, 1}, {2, 0, 0}})
	f.Grid("복사한 판", e.board, labLooks...)
	lesson.Code(f, "14502", "try_all")
	all, best := slices.Collect(triples(e.empty)), 0
	kit.Step("빈칸 %d개에서 세 개를 고르는 방법은 몇 가지일까요?", len(e.empty)).Ask(len(all))
	for i, walls := range all {
		e.build(walls)
		kit.Step("%d번째 배치: 원래 판을 새로 복사하고 벽을 세웁니다.", i+1).At("고르기")
		e.spread()
		kit.Step("모든 바이러스에서 BFS로 퍼뜨립니다. 원래 판은 그대로입니다.").At("돌려 보기")
		left := cellsOf(e.board, empty)
		fill(e.board, safe, left...)
		best = max(best, len(left))
		kit.Step("안전한 칸은 %d개이고, 지금까지의 최댓값은 %d입니다.", len(left), best).At("비교하기")
	}
	kit.Step("%d가지를 모두 보았습니다. 답은 %d입니다.", len(all), best).At("답")
}}

// LabWork counts the visits of all the searches, with the walls in every order and in one.
var LabWork = lesson.Figure{Name: "try-lab-work", Title: "순서까지 구별해서 고르면", Draw: func(f *kit.Frame) {
	sides := kit.Span(3, f.Int("한 변", 6, 4, 8))
	chart := f.Growth("두 구석에 바이러스만 있는 연구소에서 BFS가 방문한 칸", "한 변", sides).Log(f.Switch("로그 눈금", false))
	for _, way := range []struct {
		name      string
		isOrdered bool
	}{{"순열", true}, {"조합", false}} {
		chart.Add(way.name, func(side int) {
			kit.Count(visits.Get(trial{side, way.isOrdered}, trial{side, way.isOrdered}.visits))
		})
	}
}}

var visits lesson.Memo[trial, int]

type trial struct {
	side      int
	isOrdered bool
}

func (t trial) visits() (count int) {
	lab := grid.New[int](t.side, t.side)
	fill(lab, virus, cell{0, 0}, cell{t.side - 1, t.side - 1})
	e := newExperiment(lab)
	for i, a := range e.empty {
		for j, b := range e.empty {
			for k, c := range e.empty {
				if i < j && j < k || t.isOrdered && i != j && j != k && k != i {
					e.build([]cell{a, b, c})
					count += e.spread()
				}
			}
		}
	}
	return count
}

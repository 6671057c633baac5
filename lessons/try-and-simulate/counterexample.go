package tryandsimulate

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
)

// widest is the longest side of a board that is drawn.
const widest = 12

func drawWalls(f *kit.Frame, lab [][]int) {
	walls, _, err := algo.BestWalls(lab)
	f.Check(err)
	f.Grid("연구소", lab, labLooks...)
	f.Grid("가장 좋은 배치", newExperiment(lab).outcome(walls[:]), labLooks...)
}

func drawMeals(f *kit.Frame, sea [][]int) {
	if len(sea) > widest {
		return
	}
	meals, err := algo.SharkMeals(sea)
	f.Check(err)
	shark := cellsOf(sea, 9)[0]
	fill(sea, 0, shark)
	f.Grid("바다: 수는 물고기의 크기", sea, seaLooks(6)...).Piece("상어", &shark[0], &shark[1]).Paint(kit.Orange)
	view := f.Grid("먹는 시각(초)", grid.New[string](len(sea), len(sea)))
	for _, meal := range meals {
		view.Label(meal.Row, meal.Column, meal.Second)
		view.Paint(meal.Row, meal.Column, kit.Green)
	}
}

func drawShops(f *kit.Frame, keep int, city [][]int) {
	const house, open = 1, 3
	if len(city) > widest {
		return
	}
	kept, _, err := algo.BestShops(keep, city)
	f.Check(err)
	fill(city, open, kept...)
	view := f.Grid("남길 치킨집(★)과 각 집의 거리", city,
		kit.Look{Name: "빈칸"}, kit.Look{Name: "집", Colour: kit.Blue},
		kit.Look{Name: "닫는 치킨집", Text: "×", Colour: kit.Gray}, kit.Look{Name: "남기는 치킨집", Text: "★", Colour: kit.Orange})
	for _, at := range cellsOf(city, house) {
		nearest := 2 * widest
		for _, shop := range kept {
			nearest = min(nearest, max(at[0]-shop[0], shop[0]-at[0])+max(at[1]-shop[1], shop[1]-at[1]))
		}
		view.Label(at[0], at[1], nearest)
	}
}

// showChanges draws the first few boards of a run and its last. It colours the cells that differ from the board before.
func showChanges(f *kit.Frame, last int, titleFormat string, after func(step int) [][]int) {
	before := after(0)
	f.Grid("처음", before)
	for _, step := range slices.Compact([]int{0, min(1, last), min(2, last), last})[1:] {
		board := after(step)
		view := f.Grid(fmt.Sprintf(titleFormat, step), board)
		for r, row := range board {
			for c := range row {
				if row[c] != before[r][c] {
					view.Paint(r, c, kit.Orange)
				}
			}
		}
		before = board
	}
}

func drawDays(f *kit.Frame, low, high int, land [][]int) {
	if len(land) > widest {
		return
	}
	days, err := algo.MigrationDays(low, high, land)
	f.Check(err)
	showChanges(f, days, "%d일 뒤", func(day int) [][]int {
		after, _, err := algo.Migrate(low, high, land, day)
		f.Check(err)
		return after
	})
}

func drawStorms(f *kit.Frame, n int, ice [][]int, levels []int) {
	if len(ice) > widest {
		return
	}
	showChanges(f, len(levels), "%d번째 마법 뒤", func(count int) [][]int {
		after, err := algo.Firestorm(n, ice, levels[:count])
		f.Check(err)
		return after
	})
}

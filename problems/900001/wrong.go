package p900001

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/grid"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"right before left":              driver{prefersRight: true}.reports,
		"depth breaks no tie":            driver{ignoresDepth: true}.reports,
		"only a full plough seeks drain": driver{waitsUntilFull: true}.reports,
		"blown snow is blown again":      driver{blowsInPlace: true}.reports,
	}
}

// A driver with no field set is right.
type driver struct{ prefersRight, ignoresDepth, waitsUntilFull, blowsInPlace bool }

type cell = [2]int

func beside(at cell, heading int) cell {
	return cell{at[0] + [...]int{-1, 0, 1, 0}[heading], at[1] + [...]int{0, 1, 0, -1}[heading]}
}

func (d driver) reports(capacity int, town [][]int, ploughs [][3]int, wind string) (reports [][]int) {
	var at []cell
	for _, p := range ploughs {
		at = append(at, cell{p[0] - 1, p[1] - 1})
	}
	load, dumped := make([]int, len(at)), make([]int, len(at))
	for _, letter := range wind {
		for i := range at {
			if heading := d.steer(town, at, at[i], ploughs[i][2], load[i], capacity); heading >= 0 {
				at[i], ploughs[i][2] = beside(at[i], heading), heading
			}
			if snow := &town[at[i][0]][at[i][1]]; *snow == -2 {
				dumped[i], load[i] = dumped[i]+load[i], 0
			} else {
				scooped := min(*snow, capacity-load[i])
				*snow, load[i] = *snow-scooped, load[i]+scooped
			}
		}
		d.blow(town, at, strings.IndexRune("URDL", letter))
	}
	for i, place := range at {
		reports = append(reports, []int{place[0] + 1, place[1] + 1, dumped[i]})
	}
	return reports
}

func isInside(town [][]int, at cell) bool {
	return at[0] >= 0 && at[0] < len(town) && at[1] >= 0 && at[1] < len(town[0])
}

// steer returns the heading of the next move, or -1.
func (d driver) steer(town [][]int, taken []cell, start cell, heading, load, capacity int) int {
	turns := []int{0, 3, 1, 2}
	if d.prefersRight {
		turns = []int{0, 1, 3, 2}
	}
	first, distance := map[cell]int{start: -1}, map[cell]int{}
	goals := [][]int{{2, -1}}
	for queue := []cell{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if snow := town[at[0]][at[1]]; snow > 0 && load < capacity {
			if d.ignoresDepth {
				snow = 0
			}
			goals = append(goals, []int{0, distance[at], -snow, at[0], at[1], first[at]})
		} else if snow == -2 && load > 0 && (load == capacity || !d.waitsUntilFull) {
			goals = append(goals, []int{1, distance[at], at[0], at[1], first[at]})
		}
		for _, turn := range turns {
			way := (heading + turn) % 4
			if to := beside(at, way); isInside(town, to) && town[to[0]][to[1]] != -1 && distance[to] == 0 && !slices.Contains(taken, to) {
				if at != start {
					way = first[at]
				}
				first[to], distance[to], queue = way, distance[at]+1, append(queue, to)
			}
		}
	}
	best := slices.MinFunc(goals, slices.Compare)
	return best[len(best)-1]
}

func (d driver) blow(town [][]int, taken []cell, heading int) {
	before := grid.Clone(town)
	if d.blowsInPlace {
		before = town
	}
	for r, row := range before {
		for c, snow := range row {
			to := beside(cell{r, c}, heading)
			if snow < 2 || slices.Contains(taken, cell{r, c}) || slices.Contains(taken, to) || isInside(town, to) && town[to[0]][to[1]] == -1 {
				continue
			}
			if town[r][c] -= snow / 2; isInside(town, to) && town[to[0]][to[1]] >= 0 {
				town[to[0]][to[1]] += snow / 2
			}
		}
	}
}

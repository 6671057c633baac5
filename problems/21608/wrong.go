package p21608

import (
	"slices"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the best merit starts at 0": setter.WrongWithin(3, teacher{startsAtZero: true}.score),
		"scoring before all sit":     setter.WrongWithin(3, teacher{scoresEarly: true}.score),
		"free seats ignored":         setter.WrongWithin(3, teacher{ignoresFree: true}.score),
	}
}

// A teacher with no field set is right.
type teacher struct{ startsAtZero, scoresEarly, ignoresFree bool }

func (t teacher) score(n int, pupils [][5]int) (total int) {
	seats, points := grid.New[int](n, n), [...]int{0, 1, 10, 100, 1000}
	count := func(seat [2]int, values ...int) int {
		return len(slices.DeleteFunc(setter.Beside(seats, seat), func(at [2]int) bool { return !slices.Contains(values, seats[at[0]][at[1]]) }))
	}
	for _, pupil := range pupils {
		chosen, best := [2]int{}, -1
		if t.startsAtZero {
			best = 0
		}
		for _, seat := range setter.CellsOf(seats, 0) {
			merit := 5 * count(seat, pupil[1:]...)
			if !t.ignoresFree {
				merit += count(seat, 0)
			}
			if merit > best {
				chosen, best = seat, merit
			}
		}
		seats[chosen[0]][chosen[1]], total = pupil[0], total+points[best/5]
	}
	if t.scoresEarly {
		return total
	}
	total = 0
	for _, pupil := range pupils {
		for _, seat := range setter.CellsOf(seats, pupil[0]) {
			total += points[count(seat, pupil[1:]...)]
		}
	}
	return total
}

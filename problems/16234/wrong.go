package p16234

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"groups counted, not days":    setter.WrongWithin(4, census{countsGroups: true}.days),
		"a rejected neighbour marked": setter.WrongWithin(4, census{marksRejected: true}.days),
		"only the first day": setter.WrongWithin(4, func(low, high int, land [][]int) (int, error) {
			days, err := algo.MigrationDays(low, high, land)
			return min(days, 1), err
		}),
	}
}

// A census with no field set is right.
type census struct{ countsGroups, marksRejected bool }

func (m census) days(low, high int, land [][]int) (days int) {
	for n := len(land); ; {
		seen, groups := grid.New[bool](n, n), 0
		for cell := range n * n {
			if seen[cell/n][cell%n] {
				continue
			}
			seen[cell/n][cell%n] = true
			group, sum := [][2]int{{cell / n, cell % n}}, 0
			for i := 0; i < len(group); i++ {
				people := land[group[i][0]][group[i][1]]
				sum += people
				for _, to := range setter.Beside(land, group[i]) {
					gap := max(people-land[to[0]][to[1]], land[to[0]][to[1]]-people)
					isOpen := low <= gap && gap <= high
					if isOpen && !seen[to[0]][to[1]] {
						group = append(group, to)
					}
					seen[to[0]][to[1]] = seen[to[0]][to[1]] || isOpen || m.marksRejected
				}
			}
			for _, at := range group {
				land[at[0]][at[1]] = sum / len(group)
			}
			groups += min(1, len(group)-1)
		}
		if groups == 0 {
			return days
		}
		if days++; m.countsGroups {
			days += groups - 1
		}
	}
}

package algo

import (
	"errors"
	"fmt"
	"strings"
)

// The cells of a town that are no road. A road holds its depth of snow.
const (
	TownBuilding = -1
	TownDrain    = -2
)

// PloughReports runs the snow ploughs of problem 900001 for a minute for each
// letter of wind, which is U, R, D or L. A plough is its row and column, from 1,
// and its heading, from 0 for up clockwise to 3. Its report is its last row and
// column and the snow that it dumped. The complexity is O(minutes × ploughs × cells).
func PloughReports(capacity int, town [][]int, ploughs [][3]int, wind string) ([][]int, error) {
	if err := errors.Join(inRange("the capacity", capacity, 1, 1_000_000), checkCellRange("town", town, 1000, TownDrain, 1_000_000)); err != nil {
		return nil, err
	}
	if strings.Trim(wind, "URDL") != "" {
		return nil, errors.New("algo: the wind has a letter other than U, R, D and L")
	}
	t := snowyTown{framedBoard: frameBoard(town, townOutside)}
	t.taken = make([]bool, len(t.cells))
	fleet := make([]plough, len(ploughs))
	for i, p := range ploughs {
		if err := errors.Join(inRange("a row", p[0], 1, len(town)), inRange("a column", p[1], 1, len(town[0])), inRange("a heading", p[2], 0, 3)); err != nil {
			return nil, err
		}
		at := t.index(p[0]-1, p[1]-1)
		if !t.isOpen(at) {
			return nil, fmt.Errorf("algo: plough %d is on a building or another plough", i+1)
		}
		fleet[i], t.taken[at] = plough{at: at, heading: p[2]}, true
	}
	for _, letter := range wind {
		for i := range fleet {
			t.drive(&fleet[i], capacity)
		}
		t.blow(strings.IndexRune("URDL", letter))
	}
	reports := make([][]int, len(fleet))
	for i, p := range fleet {
		place := t.place(p.at)
		reports[i] = []int{place[0] + 1, place[1] + 1, p.dumped}
	}
	return reports, nil
}

const townOutside = -3

type plough struct{ at, heading, load, dumped int }

type snowyTown struct {
	framedBoard
	taken []bool // by a plough
}

func (t snowyTown) isOpen(at int) bool {
	return !t.taken[at] && (t.cells[at] >= 0 || t.cells[at] == TownDrain)
}

func (t snowyTown) beside(at, heading int) int {
	return at + clockwiseSteps[heading][0]*t.width + clockwiseSteps[heading][1]
}

func (t snowyTown) drive(p *plough, capacity int) {
	heading, found := 0, false
	if p.load < capacity {
		heading, found = t.firstStep(p, func(cell int) bool { return cell > 0 })
	}
	if !found && p.load > 0 {
		heading, found = t.firstStep(p, func(cell int) bool { return cell == TownDrain })
	}
	if found && heading >= 0 {
		t.taken[p.at] = false
		p.at, p.heading = t.beside(p.at, heading), heading
		t.taken[p.at] = true
	}
	if t.cells[p.at] == TownDrain {
		p.dumped, p.load = p.dumped+p.load, 0
		return
	}
	scooped := min(t.cells[p.at], capacity-p.load)
	t.cells[p.at] -= scooped
	p.load += scooped
}

// firstStep returns the heading towards the best goal, or -1 if p stands on it.
// Each layer stays in the order of its first steps, so a cell gets its best one.
func (t snowyTown) firstStep(p *plough, isGoal func(cell int) bool) (heading int, found bool) {
	type visit struct{ at, first int }
	seen := make([]bool, len(t.cells))
	for layer := []visit{{p.at, -1}}; len(layer) > 0; {
		var best visit
		var next []visit
		for _, v := range layer {
			if cell := t.cells[v.at]; isGoal(cell) && (!found || cell > t.cells[best.at] || cell == t.cells[best.at] && v.at < best.at) {
				best, found = v, true
			}
			for _, turn := range [...]int{0, 3, 1, 2} {
				first := (p.heading + turn) % 4
				if to := t.beside(v.at, first); t.isOpen(to) && !seen[to] {
					if v.first >= 0 {
						first = v.first
					}
					seen[to], next = true, append(next, visit{to, first})
				}
			}
		}
		if found {
			return best.first, true
		}
		layer = next
	}
	return 0, false
}

func (t snowyTown) blow(heading int) {
	for at, depth := range append([]int(nil), t.cells...) {
		if depth < 2 || t.taken[at] {
			continue
		}
		if to := t.beside(at, heading); t.cells[to] != TownBuilding && !t.taken[to] {
			t.cells[at] -= depth / 2
			if t.cells[to] >= 0 {
				t.cells[to] += depth / 2
			}
		}
	}
}

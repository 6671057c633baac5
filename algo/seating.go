package algo

import (
	"fmt"
	"slices"
)

// SeatPupils returns the pupil at each seat of a square classroom. Each row of pupils
// is a number from 1 to side² and four that this pupil likes. In that order, each
// takes the free seat with the most liked neighbours, then the most free neighbours,
// then the first in reading order. The complexity is O(side⁴).
func SeatPupils(side int, pupils [][5]int) ([][]int, error) {
	if err := checkPupils(side, pupils); err != nil {
		return nil, err
	}
	b := frameBoard(newGrid(side, side), -1)
	for _, pupil := range pupils {
		chosen, best := 0, -1
		for seat, taken := range b.cells {
			if taken != 0 {
				continue
			}
			// One liked neighbour outweighs four free seats.
			merit := 5 * likedAround(b, seat, pupil)
			for _, near := range b.around(seat) {
				if b.cells[near] == 0 {
					merit++
				}
			}
			if merit > best {
				chosen, best = seat, merit
			}
		}
		b.cells[chosen] = pupil[0]
	}
	return b.grid(), nil
}

// SeatingScore adds 0, 1, 10, 100 or 1000 for each pupil of [SeatPupils], by the
// number of liked neighbours.
func SeatingScore(side int, pupils [][5]int) (score int, err error) {
	seats, err := SeatPupils(side, pupils)
	if err != nil {
		return 0, err
	}
	b := frameBoard(seats, -1)
	for _, pupil := range pupils {
		score += [...]int{0, 1, 10, 100, 1000}[likedAround(b, slices.Index(b.cells, pupil[0]), pupil)]
	}
	return score, nil
}

func likedAround(b framedBoard, seat int, pupil [5]int) (liked int) {
	for _, near := range b.around(seat) {
		if slices.Contains(pupil[1:], b.cells[near]) {
			liked++
		}
	}
	return liked
}

func checkPupils(side int, pupils [][5]int) error {
	if err := inRange("the side", side, 1, 100); err != nil {
		return err
	}
	seen := map[int]bool{}
	for _, pupil := range pupils {
		if seen[pupil[0]] || slices.Min(pupil[:]) < 1 || slices.Max(pupil[:]) > side*side {
			return fmt.Errorf("algo: a pupil is %v, want a new one and numbers from 1 to %d", pupil, side*side)
		}
		seen[pupil[0]] = true
	}
	return inRange("the number of pupils", len(pupils), side*side, side*side)
}

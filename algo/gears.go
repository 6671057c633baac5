package algo

import (
	"errors"
	"fmt"
)

// TurnGears returns a row of gears after some turns. A gear is eight teeth, each 0
// or 1, clockwise from the top. A turn is a gear, counted from 1, and 1 for clockwise
// or -1. A turning gear turns its neighbour the other way if their touching teeth
// differed before the turn. The complexity is O(turns × gears).
func TurnGears(gears [][]int, turns [][2]int) ([][]int, error) {
	const teeth, right, left = 8, 2, 6
	if err := checkCellRange("gears", gears, teeth, 0, 1); err != nil {
		return nil, err
	}
	if len(gears[0]) != teeth {
		return nil, fmt.Errorf("algo: a gear has %d teeth, want %d", len(gears[0]), teeth)
	}
	top := make([]int, len(gears))
	tooth := func(gear, place int) int { return gears[gear][(top[gear]+place)%teeth] }
	for _, turn := range turns {
		if err := inRange("a gear", turn[0], 1, len(gears)); err != nil {
			return nil, err
		}
		if turn[1] != 1 && turn[1] != -1 {
			return nil, errors.New("algo: a direction must be 1 or -1")
		}
		first, last, way := turn[0]-1, turn[0]-1, turn[1]
		for first > 0 && tooth(first-1, right) != tooth(first, left) {
			first, way = first-1, -way
		}
		for last < len(gears)-1 && tooth(last, right) != tooth(last+1, left) {
			last++
		}
		for gear := first; gear <= last; gear, way = gear+1, -way {
			top[gear] = (top[gear] - way + teeth) % teeth
		}
	}
	turned := newGrid(len(gears), teeth)
	for gear := range turned {
		for place := range teeth {
			turned[gear][place] = tooth(gear, place)
		}
	}
	return turned, nil
}

// GearScore adds 1, 2, 4 … for each gear whose top tooth is 1 after [TurnGears].
func GearScore(gears [][]int, turns [][2]int) (score int, err error) {
	gears, err = TurnGears(gears, turns)
	for i, gear := range gears {
		score += gear[0] << i
	}
	return score, err
}

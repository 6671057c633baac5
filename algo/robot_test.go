package algo

import (
	"math/rand/v2"
	"testing"
)

// cleanByTheRules takes one step of the statement at a time, on the complex plane.
func cleanByTheRules(row, column, facing int, room [][]int) int {
	at, ahead := complex(float64(column), float64(-row)), []complex128{1i, 1, -1i, -1}[facing]
	cleaned := map[complex128]bool{}
	isFloor := func(z complex128) bool { return room[int(-imag(z))][int(real(z))] == 0 }
	isDirty := func(z complex128) bool { return isFloor(z) && !cleaned[z] }
	for {
		switch cleaned[at] = true; {
		case isDirty(at+1) || isDirty(at-1) || isDirty(at+1i) || isDirty(at-1i):
			if ahead *= 1i; isDirty(at + ahead) {
				at += ahead
			}
		case isFloor(at - ahead):
			at -= ahead
		default:
			return len(cleaned)
		}
	}
}

func TestCleanedCellsFollowsTheRulesInEverySmallRoom(t *testing.T) {
	check := func(room [][]int, row, column int) {
		for facing := range 4 {
			got, err := CleanedCells(row, column, facing, room)
			if room[row][column] == 1 && err == nil || room[row][column] == 0 && got != cleanByTheRules(row, column, facing, room) {
				t.Fatalf("%v from (%d, %d) facing %d: %d, %v", room, row, column, facing, got, err)
			}
		}
	}
	walled := func(rows, columns int, isWall func(cell int) bool) [][]int {
		room := newGrid(rows+2, columns+2)
		for r := range room {
			for c := range room[r] {
				if r == 0 || r > rows || c == 0 || c > columns || isWall((r-1)*columns+c-1) {
					room[r][c] = 1
				}
			}
		}
		return room
	}
	for walls := range 1 << 9 {
		for start := range 9 {
			check(walled(3, 3, func(cell int) bool { return walls>>cell&1 == 1 }), 1+start/3, 1+start%3)
		}
	}
	random := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		check(walled(8, 11, func(int) bool { return random.IntN(6) == 0 }), 1+random.IntN(8), 1+random.IntN(11))
	}
}

func TestCleanedCellsRefusesABadRoom(t *testing.T) {
	for _, room := range [][][]int{nil, {{1}, {1}}, {{1, 1, 1}, {1, 0, 0}, {1, 1, 1}}, {{1, 1, 1}, {1, 0}, {1, 1, 1}}, {{1, 1, 1}, {1, 2, 1}, {1, 1, 1}}} {
		if _, err := CleanedCells(1, 1, 0, room); err == nil {
			t.Errorf("no error for %v", room)
		}
	}
}

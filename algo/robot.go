package algo

import "fmt"

// CleanedCells returns how many cells a robot cleans in a room of floor (0) and
// walls (1), whose border is all wall. It starts on the floor at row and column,
// facing up (0), right (1), down (2) or left (3). While a cell beside it is dirty,
// it turns left until it faces one, and steps there. Otherwise it steps back, or
// stops if a wall is behind it. The complexity is O(cells × the longer side).
func CleanedCells(row, column, facing int, room [][]int) (int, error) {
	if err := checkRoom(row, column, facing, room); err != nil {
		return 0, err
	}
	const dirty, wall, clean = 0, 1, 2
	steps := [4][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	room = cloneGrid(room)
	if room[row][column] == wall {
		return 0, fmt.Errorf("algo: the robot is on a wall at (%d, %d), want floor", row, column)
	}
	cleaned := 0
	for room[row][column] != wall {
		if room[row][column] == dirty {
			room[row][column] = clean
			cleaned++
		}
		// Four turns that find nothing leave it facing as before.
		way := -1
		for turns := 0; turns < 4 && way < 0; turns++ {
			if facing = (facing + 3) % 4; room[row+steps[facing][0]][column+steps[facing][1]] == dirty {
				way = 1
			}
		}
		row, column = row+way*steps[facing][0], column+way*steps[facing][1]
	}
	return cleaned, nil
}

func checkRoom(row, column, facing int, room [][]int) error {
	if err := inRange("the row", row, 0, len(room)-1); err != nil {
		return err
	}
	for r, cells := range room {
		if len(cells) != len(room[0]) {
			return fmt.Errorf("algo: row %d of the room has %d cells, want %d", r, len(cells), len(room[0]))
		}
		for c, cell := range cells {
			if inside := 0 < r && r < len(room)-1 && 0 < c && c < len(cells)-1; cell != 1 && (cell != 0 || !inside) {
				return fmt.Errorf("algo: cell (%d, %d) is %d, want 1, or 0 inside the border", r, c, cell)
			}
		}
	}
	if err := inRange("the column", column, 0, len(room[0])-1); err != nil {
		return err
	}
	return inRange("the direction", facing, 0, 3)
}

package algo

// Tromino covers a floor of side 2^k, all but the hole at (x, y), with L-shaped
// tiles of three cells, for k from 1 to 11. (1, 1) is the bottom left. It
// returns the tiling of [TrominoTaught], in time linear in the cells.
func Tromino(k, x, y int) ([][]int, error) {
	row, column, err := findHole(k, x, y, 11)
	if err != nil {
		return nil, err
	}
	floor := newGrid(1<<k, 1<<k)
	floor[row][column] = -1
	coverSquare(floor, floorCell{}, 1<<k, floorCell{row, column}, 1)
	return floor, nil
}

// coverSquare tiles the square at corner around its hole, numbering from tile,
// and returns the next unused number.
func coverSquare(floor [][]int, corner floorCell, size int, hole floorCell, tile int) int {
	half := size / 2
	next := tile + 1
	for quarter := range 4 {
		down, right := quarter>>1, quarter&1
		start := floorCell{corner.row + down*half, corner.col + right*half}
		// A quarter's hole is the real one, or else its cell of the centre tile.
		taken := hole
		if uint(hole.row-start.row) >= uint(half) || uint(hole.col-start.col) >= uint(half) {
			taken = floorCell{corner.row + half - 1 + down, corner.col + half - 1 + right}
			floor[taken.row][taken.col] = tile
		}
		switch {
		case half > 2:
			next = coverSquare(floor, start, half, taken, next)
		case half == 2:
			// Three tiles in four are these. Filling the square and putting
			// its hole back needs neither a call nor a test.
			kept := floor[taken.row][taken.col]
			upper, lower := floor[start.row][start.col:], floor[start.row+1][start.col:]
			upper[0], upper[1], lower[0], lower[1] = next, next, next, next
			floor[taken.row][taken.col] = kept
			next++
		}
	}
	return next
}

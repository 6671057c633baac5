package algo

import "errors"

// DustAfter returns a room after some seconds. The two cells of -1 are a purifier
// in the first column, one above the other and away from the top and the bottom.
// Each second, every cell gives a fifth of its dust, rounded down, to each neighbour
// but the purifier. Then two winds carry the dust one cell around the rims of the
// upper and the lower part, and into the purifier. The complexity is O(seconds × cells).
func DustAfter(seconds int, room [][]int) ([][]int, error) {
	if err := errors.Join(checkCellRange("room", room, 1000, -1, 1e9), inRange("the time", seconds, 0, 1e6)); err != nil {
		return nil, err
	}
	purifier := cellsHolding(room, -1)
	if len(purifier) != 2 || purifier[1] != [2]int{purifier[0][0] + 1, 0} || purifier[0][1] != 0 ||
		purifier[0][0] == 0 || purifier[1][0] == len(room)-1 || len(room[0]) < 2 {
		return nil, errors.New("algo: want a purifier of two cells in the first column, with room above, below and beside it")
	}
	b := frameBoard(room, -1)
	outlets, shares := make([]int, len(b.cells)), make([]int, len(b.cells))
	var open []int
	for i, dust := range b.cells {
		if dust >= 0 {
			open = append(open, i)
			for _, to := range b.around(i) {
				outlets[to]++
			}
		}
	}
	winds := [][]int{windPath(b, purifier[0], -b.width), windPath(b, purifier[1], b.width)}
	for dust := b.cells; seconds > 0; seconds-- {
		for _, i := range open {
			shares[i] = dust[i] / 5
		}
		for _, i := range open {
			dust[i] += shares[i-b.width] + shares[i-1] + shares[i+1] + shares[i+b.width] - outlets[i]*shares[i]
		}
		for _, path := range winds {
			carried := 0
			for _, i := range path {
				dust[i], carried = carried, dust[i]
			}
		}
	}
	return b.grid(), nil
}

// windPath goes right, outwards, left and back, each as far as it can.
func windPath(b framedBoard, purifier [2]int, outwards int) (path []int) {
	at := b.index(purifier[0], purifier[1])
	for _, step := range []int{1, outwards, -1, -outwards} {
		for b.cells[at+step] >= 0 {
			at += step
			path = append(path, at)
		}
	}
	return path
}

// DustLeft adds up the dust of [DustAfter].
func DustLeft(seconds int, room [][]int) (total int, err error) {
	room, err = DustAfter(seconds, room)
	for _, row := range room {
		for _, dust := range row {
			total += max(dust, 0)
		}
	}
	return total, err
}

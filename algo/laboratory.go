package algo

import "math/bits"

// BestWalls returns three empty cells whose walling keeps the most empty cells from
// the viruses, and that number. The laboratory is at most 8×8, with 0 for empty, 1
// for a wall and 2 for a virus. It tries every three cells, on a board of 64 bits.
func BestWalls(lab [][]int) (walls [3][2]int, safe int, err error) {
	if err := checkCellRange("laboratory", lab, 8, 0, 2); err != nil {
		return walls, 0, err
	}
	empty := cellsHolding(lab, 0)
	if err := inRange("the number of empty cells", len(empty), 3, 64); err != nil {
		return walls, 0, err
	}
	open, viruses := cellBits(empty...), cellBits(cellsHolding(lab, 2)...)
	safe = -1
	for i, a := range empty {
		for j, b := range empty[:i] {
			for _, c := range empty[:j] {
				if left := bits.OnesCount64(uninfected(open&^cellBits(a, b, c), viruses)); left > safe {
					walls, safe = [3][2]int{c, b, a}, left
				}
			}
		}
	}
	return walls, safe, nil
}

// LargestSafeArea is the number of [BestWalls].
func LargestSafeArea(lab [][]int) (int, error) {
	_, safe, err := BestWalls(lab)
	return safe, err
}

func cellBits(cells ...[2]int) (set uint64) {
	for _, cell := range cells {
		set |= 1 << (8*cell[0] + cell[1])
	}
	return set
}

func uninfected(open, front uint64) uint64 {
	const firstColumn = 0x0101010101010101
	for front != 0 {
		front = (front<<8 | front>>8 | front<<1&^firstColumn | front&^firstColumn>>1) & open
		open &^= front
	}
	return open
}

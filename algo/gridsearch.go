package algo

import (
	"errors"
	"slices"
)

// EstateSizes returns the sizes of the groups of 1s that touch side to side, in
// rising order. A cell is 0 or 1, and a side has 1 to 3000 cells. The complexity
// is O(cells), and that of sorting the sizes.
func EstateSizes(cells [][]int) ([]int, error) {
	f, err := newFlood("map", cells, 0, 1)
	if err != nil {
		return nil, err
	}
	var sizes []int
	for at := range f.open {
		if !f.open[at] {
			continue
		}
		size := 0
		for f.reach(int32(at)); len(f.front) > 0; f.advance() {
			size += len(f.front)
		}
		sizes = append(sizes, size)
	}
	slices.Sort(sizes)
	return sizes, nil
}

// KnightDistance returns the fewest moves of a knight between two squares of a
// board. Its side is from 4 to 3000, and rows and columns count from 0. The
// complexity is O(side²).
func KnightDistance(side, fromRow, fromColumn, toRow, toColumn int) (int, error) {
	if err := errors.Join(
		inRange("side", side, 4, maxFloodedSide),
		inRange("fromRow", fromRow, 0, side-1), inRange("fromColumn", fromColumn, 0, side-1),
		inRange("toRow", toRow, 0, side-1), inRange("toColumn", toColumn, 0, side-1),
	); err != nil {
		return 0, err
	}
	// The rows lie end to end within a closed border, two squares wide.
	stride := side + 2
	index := func(r, c int) int { return (r+2)*stride + c + 1 }
	open := make([]bool, index(side+2, 0))
	for r := range side {
		for c := range side {
			open[index(r, c)] = true
		}
	}
	jumps := [...]int{stride - 2, stride + 2, 2*stride - 1, 2*stride + 1, 2 - stride, -2 - stride, 1 - 2*stride, -1 - 2*stride}
	front, next, moves := []int{index(fromRow, fromColumn)}, []int(nil), 0
	for open[front[0]] = false; open[index(toRow, toColumn)]; moves++ {
		for _, at := range front {
			for _, jump := range jumps {
				if open[at+jump] {
					open[at+jump], next = false, append(next, at+jump)
				}
			}
		}
		front, next = next, front[:0]
	}
	return moves, nil
}

// WallBreakingPath returns the number of cells on a shortest path from the top
// left to the bottom right that enters at most one wall, or -1 if there is none.
// A cell is 0 if open and 1 if a wall, but the first counts as open. A side has
// 1 to 3000 cells. The complexity is O(cells).
func WallBreakingPath[Cell int | int8](maze [][]Cell) (int, error) {
	if err := checkRectangle("maze", maze, 0); err != nil {
		return 0, err
	}
	const tooMany = 2 // walls; entering the border costs as many
	type square struct{ walls, fewestBroken uint8 }
	stride := int32(len(maze[0]) + 1)
	squares := slices.Repeat([]square{{tooMany, tooMany}}, (len(maze)+2)*int(stride))
	for r, row := range maze {
		for c, cell := range row {
			squares[(r+1)*int(stride)+c].walls = uint8(cell)
		}
	}
	type state struct {
		at     int32
		broken uint8
	}
	goal := int32(len(maze)+1)*stride - 2
	front, next := []state{{stride, 0}}, []state(nil)
	squares[stride].fewestBroken = 0
	for cells := 1; len(front) > 0; cells++ {
		if squares[goal].fewestBroken < tooMany {
			return cells, nil
		}
		for _, s := range front {
			for _, to := range [4]int32{s.at - stride, s.at - 1, s.at + 1, s.at + stride} {
				// To come later is of use only with fewer walls broken.
				if broken := s.broken + squares[to].walls; broken < squares[to].fewestBroken {
					squares[to].fewestBroken, next = broken, append(next, state{to, broken})
				}
			}
		}
		front, next = next, front[:0]
	}
	return -1, nil
}

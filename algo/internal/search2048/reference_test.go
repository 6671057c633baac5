package search2048

import (
	"math/rand/v2"
	"slices"
)

// randomBoard deals a board that may be full, sparse or of one tile only.
func randomBoard(random *rand.Rand, side int) [][]int {
	filled, kinds := 1.4*random.Float64(), 1+random.IntN(6)
	board := make([][]int, side)
	for r := range board {
		board[r] = make([]int, side)
		for c := range side {
			if random.Float64() < filled {
				board[r][c] = 2 << random.IntN(kinds)
			}
		}
	}
	return board
}

// slideWhole makes a move by the rules, on a whole board.
func slideWhole(board [][]int, dir Direction) [][]int {
	side := len(board)
	next := make([][]int, side)
	for r := range next {
		next[r] = make([]int, side)
	}
	cell := func(grid [][]int, line, i int) *int {
		if dir == Right || dir == Down {
			i = side - 1 - i
		}
		if dir == Up || dir == Down {
			return &grid[i][line]
		}
		return &grid[line][i]
	}
	for line := range side {
		var tiles []int
		for i := range side {
			if tile := *cell(board, line, i); tile != 0 {
				tiles = append(tiles, tile)
			}
		}
		for i := 0; len(tiles) > 0; i++ {
			taken := 1
			if len(tiles) > 1 && tiles[0] == tiles[1] {
				taken = 2
			}
			*cell(next, line, i), tiles = taken*tiles[0], tiles[taken:]
		}
	}
	return next
}

func bestOfAllPlays(board [][]int, moves int) int {
	best := slices.Max(slices.Concat(board...))
	for dir := Left; dir <= Up && moves > 0; dir++ {
		best = max(best, bestOfAllPlays(slideWhole(board, dir), moves-1))
	}
	return best
}

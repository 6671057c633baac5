package algo

import (
	"errors"
	"slices"
)

// Game2048Taught lists every sequence of the given number of moves, up to 10,
// and plays each from the starting board: moves·4^moves slides in all.
// It reports calls of BT(directions so far…), the acts of [SlideTaught], and
// after each move the act played(moves of the sequence so far).
func Game2048Taught(board [][]int, moves int, observe Observer) (Play, Work, error) {
	if err := errors.Join(checkBoard(board), inRange("moves", moves, 0, 10)); err != nil {
		return Play{}, Work{}, err
	}
	g := &replayRun{run: run{observe: observe, grid: board}, start: board, length: moves}
	g.backtrack(nil)
	return g.play, g.Work, nil
}

// SlideTaught is [Slide] with only the upward move written out. It reports the
// acts rotate(quarter turns), shift(), merge(), shift() and rotate(quarter
// turns), each with the board after it.
func SlideTaught(board [][]int, dir Direction, observe Observer) ([][]int, error) {
	if err := checkMove(board, dir); err != nil {
		return nil, err
	}
	g := &replayRun{run: run{observe: observe, grid: cloneGrid(board)}}
	g.slide(dir)
	return g.grid, nil
}

type replayRun struct {
	run
	start  [][]int
	length int
	play   Play
}

func (g *replayRun) backtrack(chosen []int) {
	if !g.enter("BT", chosen...) {
		return
	}
	defer g.leave()
	if len(chosen) == g.length {
		g.replay(chosen)
		return
	}
	for dir := range 4 {
		g.backtrack(append(chosen, dir))
	}
}

func (g *replayRun) replay(chosen []int) {
	g.grid = cloneGrid(g.start)
	var moves []Direction
	for _, dir := range chosen {
		g.slide(Direction(dir))
		moves = append(moves, Direction(dir))
		g.act("played", len(moves))
	}
	if tile := largestTile(g.grid); tile > g.play.Best {
		g.play = Play{tile, moves}
	}
}

func (g *replayRun) slide(dir Direction) {
	g.Moves++
	turns := (int(dir) + 1) % 4
	g.rotate(turns)
	g.shift()
	g.merge()
	g.shift()
	g.rotate((4 - turns) % 4)
}

// rotate turns the board clockwise, a quarter at a time.
func (g *replayRun) rotate(turns int) {
	for range turns {
		slices.Reverse(g.grid)
		for r := range g.grid {
			for c := range r {
				g.grid[r][c], g.grid[c][r] = g.grid[c][r], g.grid[r][c]
			}
		}
	}
	g.act("rotate", turns)
}

// shift moves the tiles of each column up, closing the gaps.
func (g *replayRun) shift() {
	for c := range g.grid {
		free := 0
		for _, row := range g.grid {
			if tile := row[c]; tile != 0 {
				row[c] = 0
				g.grid[free][c] = tile
				free++
			}
		}
	}
	g.act("shift")
}

// merge joins equal neighbours from the top down. The gap left under a merged
// tile keeps it from merging again.
func (g *replayRun) merge() {
	for r := 1; r < len(g.grid); r++ {
		for c, tile := range g.grid[r] {
			if g.grid[r-1][c] == tile {
				g.grid[r-1][c], g.grid[r][c] = 2*tile, 0
			}
		}
	}
	g.act("merge")
}

package search2048

import "math/bits"

const (
	maxSide  = 32
	maxCells = maxSide * (maxSide + 1)
	lineEnd  = 0
	noTile   = 127 // matches no cell
)

// A layout is a board as its next move sees it: the lines along that move's
// axis, each a run of exponents and then lineEnd. Gaps and empty lines are left
// out, because no later move depends on them: a slide closes the gaps in a
// line, and a slide across the lines closes the empty ones.
type layout struct {
	size  int
	cells [maxCells + overrun]byte
}

// A wall is the end of the lines that a move slides the tiles to.
type wall int

const (
	front wall = iota
	back
)

// read lays out the rows of a board, or its columns.
func (l *layout) read(board [][]int, columns bool) {
	l.size = 0
	for line := range board {
		start := l.size
		for i, tile := range board[line] {
			if columns {
				tile = board[i][line]
			}
			if tile != 0 {
				l.cells[l.size] = byte(bits.TrailingZeros(uint(tile)))
				l.size++
			}
		}
		if l.size > start {
			l.cells[l.size] = lineEnd
			l.size++
		}
	}
}

// An oddRun is what a slide made of 3, 5, 7... equal tiles. Sliding to the
// front leaves the spare tile last, and sliding to the back leaves it first.
type oddRun struct{ first, last uint16 }

// slide sets l to from slid to the front wall, and appends its odd runs.
func (l *layout) slide(from *layout, odd []oddRun) []oddRun {
	read, write := 0, 0
	for block := 0; block < from.size; block += 64 {
		pairs := equalToNext((*[overrun]byte)(from.cells[block:]), from.size-block)
		pairs &= ^uint64(0) << uint(max(read-block, 0))
		for pairs != 0 {
			at := block + bits.TrailingZeros64(pairs)
			copyShort(l.cells[write:], from.cells[read:], at-read)
			write += at - read
			tile, first := from.cells[at], write
			l.cells[write] = tile + 1
			write++
			for read = at + 2; from.cells[read] == tile; write++ {
				if from.cells[read+1] == tile {
					l.cells[write] = tile + 1
					read += 2
				} else {
					l.cells[write] = tile
					read++
					odd = append(odd, oddRun{uint16(first), uint16(write)})
				}
			}
			pairs &= ^uint64(0) << uint(read-block)
		}
	}
	copyShort(l.cells[write:], from.cells[read:], from.size-read)
	l.size = write + from.size - read
	return odd
}

// slideBackInstead turns the result of slide into that of sliding to the back
// wall. The two differ only at the ends of the odd runs. It reports whether it
// moved a tile of the watched exponent.
func (l *layout) slideBackInstead(odd []oddRun, watched byte) (moved bool) {
	for _, run := range odd {
		merged, spare := l.cells[run.first], l.cells[run.last]
		l.cells[run.first], l.cells[run.last] = spare, merged
		moved = moved || merged == watched || spare == watched
	}
	return moved
}

// turn sets l to the other axis of from, whose lines have the given lengths and
// rest against w. Line i of l takes the ith tile from the wall of each of them.
// This is a third of a deep search, and turning by squares of 8×8 gains nothing.
func (l *layout) turn(from *layout, lengths []uint8, w wall) {
	var ending [maxSide + 1]uint8 // how many lines have each length
	for _, length := range lengths {
		ending[length]++
	}
	var next [maxSide]uint16 // where each new line's next tile goes
	size := 0
	for i, reaching := 0, len(lengths); reaching > 0; i++ {
		next[i] = uint16(size)
		size += reaching + 1
		l.cells[size-1] = lineEnd
		reaching -= int(ending[i+1])
	}
	l.size = size

	start := 0
	for _, length := range lengths {
		line := from.cells[start:][:length]
		places := next[:len(line)]
		if w == front {
			for i, place := range places {
				l.cells[place] = line[i]
				places[i] = place + 1
			}
		} else {
			for i, place := range places {
				l.cells[place] = line[len(line)-1-i]
				places[i] = place + 1
			}
		}
		start += len(line) + 1
	}
}

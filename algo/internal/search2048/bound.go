package search2048

import (
	"encoding/binary"
	"math/bits"
)

// The bound. A tile doubles at most once a move, so with k moves left only
// tiles of exponent goal-k or more can become part of the goal tile. Call them
// live: together they must be worth at least that tile, and their surplus is
// what they are worth beyond it. Those of exactly goal-k are urgent. The next
// move keeps the value of every live tile but the urgent ones that it fails to
// merge, so counting those gives the surplus after a move without making it.
// After the last move only the goal tile itself is live, and a surplus of zero
// or more means that it was made.

// surplus returns what the tiles of exponent lowest or more are worth, less the
// goal tile.
func (l *layout) surplus(lowest, goal int) int {
	total := 0
	for _, tile := range l.cells[:l.size] {
		if tile != lineEnd && int(tile) >= lowest {
			total += 1 << tile
		}
	}
	return total - 1<<goal
}

// A loss is the value of the urgent tiles that the next move leaves unmerged,
// if it runs along the lines and if it runs across them. Its direction on that
// axis does not matter: from either end, r equal tiles make r/2 pairs.
type loss struct{ along, across int }

// loss finds the loss of a layout whose lines have the given lengths and rest
// against w.
func (l *layout) loss(urgent int, lengths []uint8, w wall) loss {
	if urgent < 1 {
		return loss{}
	}
	var marks [(maxCells + overrun) / 8]byte // a bit for each cell that is urgent
	for block := 0; block < l.size; block += 64 {
		binary.LittleEndian.PutUint64(marks[block/8:], equalTo((*[64]byte)(l.cells[block:]), byte(urgent)))
	}
	var (
		tiles, along, across int
		start                uint
		waiting              uint64 // the crossing lines whose latest tile is urgent and unpaired
	)
	for _, length := range lengths {
		filled := uint64(1)<<(length&63) - 1
		line := binary.LittleEndian.Uint64(marks[start/8:]) >> (start % 8) & filled
		start += uint(length) + 1
		tiles += bits.OnesCount64(line)
		for pairs := line & (line >> 1); pairs != 0; pairs &^= 3 * (pairs & -pairs) {
			along++
		}
		if w == back {
			gap := (maxSide - length) & 63
			line, filled = line<<gap, filled<<gap
		}
		across += bits.OnesCount64(waiting & line)
		waiting = waiting&^filled | line&^waiting
	}
	return loss{along: (tiles - 2*along) << urgent, across: (tiles - 2*across) << urgent}
}

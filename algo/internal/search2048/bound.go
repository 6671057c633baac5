package search2048

import "math/bits"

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

// A survey says where the urgent tiles of a layout are.
type survey struct {
	urgent  byte
	tiles   int // how many are urgent
	lines   int
	lengths [maxSide]uint8
	marks   [maxSide]uint32 // bit i: the line's ith tile is urgent
}

// take surveys l for the tiles of exponent urgent.
func (s *survey) take(l *layout, urgent int) {
	s.urgent = noTile
	if urgent > 0 {
		s.urgent = byte(urgent)
	}
	var (
		tiles, lines, start int
		carried             uint64 // the marks of a line that began in the block before
	)
	for block := 0; block < l.size; block += 64 {
		ends, marks := equalToEach((*[64]byte)(l.cells[block:]), lineEnd, s.urgent)
		inUse := uint64(1)<<uint(l.size-block) - 1
		ends, marks = ends&inUse, marks&inUse
		tiles += bits.OnesCount64(marks)
		for ; ends != 0; ends &= ends - 1 {
			end := bits.TrailingZeros64(ends)
			length := end - start
			// Rotating moves the line down to bit 0, or up past its carried part.
			own := marks & (ends ^ (ends - 1))
			line := bits.RotateLeft64(own, -start) | carried
			s.lengths[lines], s.marks[lines] = uint8(length), uint32(line)
			marks ^= own
			lines, start, carried = lines+1, end+1, 0
		}
		carried = bits.RotateLeft64(marks, -start)
		start -= 64
	}
	s.tiles, s.lines = tiles, lines
}

// lossAlong returns the value of the urgent tiles that a move along the lines
// leaves unmerged. From either end, r equal tiles make r/2 pairs.
func (s *survey) lossAlong() int {
	unmerged := s.tiles
	for _, line := range s.marks[:s.lines] {
		for pairs := line & (line >> 1); pairs != 0; pairs &^= 3 * (pairs & -pairs) {
			unmerged -= 2
		}
	}
	return unmerged << s.urgent
}

// lossAcross is lossAlong for a move across the lines, when they rest against w.
func (s *survey) lossAcross(w wall) int {
	unmerged := s.tiles
	var waiting uint64 // the crossing lines whose latest tile is urgent and unpaired
	for i, marks := range s.marks[:s.lines] {
		line, filled := uint64(marks), uint64(1)<<(s.lengths[i]%64)-1
		if w == back {
			gap := (maxSide - s.lengths[i]) % 64
			line, filled = line<<gap, filled<<gap
		}
		unmerged -= 2 * bits.OnesCount64(waiting&line)
		waiting = waiting&^filled | line&^waiting
	}
	return unmerged << s.urgent
}

package algo

import "errors"

// Firestorm returns a square of ice, of side 2^n, after a storm of each level. One of
// level L turns each block of side 2^L clockwise. Then every cell with ice in fewer
// than three of its neighbours loses 1. The complexity is O(levels × cells).
func Firestorm(n int, ice [][]int, levels []int) ([][]int, error) {
	if err := errors.Join(inRange("n", n, 0, 10), checkCellRange("ice", ice, 1024, 0, 1e9)); err != nil {
		return nil, err
	}
	if err := errors.Join(inRange("the height", len(ice), 1<<n, 1<<n), inRange("the width", len(ice[0]), 1<<n, 1<<n)); err != nil {
		return nil, err
	}
	b := frameBoard(ice, 0)
	sources, turned, isIcy := make([][]int32, n+1), make([]int, len(b.cells)), make([]int8, len(b.cells))
	for _, level := range levels {
		if err := inRange("a level", level, 0, n); err != nil {
			return nil, err
		}
		if sources[level] == nil {
			sources[level] = turningSources(b, level)
		}
		for i, from := range sources[level] {
			amount := b.cells[from]
			turned[i], isIcy[i] = amount, int8(uint(-amount)>>63)
		}
		// The loss is worked out with no branch, which could not be predicted.
		above, left, right, below := isIcy, isIcy[b.width-1:], isIcy[b.width+1:], isIcy[2*b.width:]
		own, inside := isIcy[b.width:], turned[b.width:]
		for i := range below {
			inside[i] -= int(own[i] & ((above[i] + left[i] + right[i] + below[i] - 3) >> 7))
		}
		b.cells, turned = turned, b.cells
	}
	return b.grid(), nil
}

// turningSources gives the cell that each takes its ice from. The border takes its first cell's.
func turningSources(b framedBoard, level int) []int32 {
	sources, last := make([]int32, len(b.cells)), 1<<level-1
	for r := range b.width - 2 {
		for c := range b.width - 2 {
			sources[b.index(r, c)] = int32(b.index(r&^last+last-c&last, c&^last+r&last))
		}
	}
	return sources
}

// IceLeft returns the ice that [Firestorm] leaves, and the cells of its largest lump.
func IceLeft(n int, ice [][]int, levels []int) (total, largestLump int, err error) {
	if ice, err = Firestorm(n, ice, levels); err != nil {
		return 0, 0, err
	}
	b := frameBoard(ice, 0)
	seen := make([]bool, len(b.cells))
	for start, amount := range b.cells {
		if total += amount; amount > 0 && !seen[start] {
			largestLump = max(largestLump, len(b.group(nil, start, seen, func(_, to int) bool { return to > 0 })))
		}
	}
	return total, largestLump, nil
}

package algo

import "errors"

// Migrate returns a land after at most so many days, and on how many of them people
// moved. Each day, neighbours whose values differ by low to high are linked, and each
// linked group takes its mean, rounded down. It stops on a day with no link, which
// must come, as the sum of the squares falls. The complexity is O(days × cells).
func Migrate(low, high int, land [][]int, mostDays int) (after [][]int, days int, err error) {
	const most = 1000
	if err := errors.Join(checkCellRange("land", land, 1000, 0, most), inRange("the least difference", low, 1, most),
		inRange("the greatest difference", high, low, most)); err != nil {
		return nil, 0, err
	}
	b := frameBoard(land, -2*most)
	isLinked := func(from, to int) bool { gap := max(from-to, to-from); return low <= gap && gap <= high }
	seen := make([]bool, len(b.cells))
	var members []int
	for ; days < mostDays; days++ {
		clear(seen)
		moved := false
		for start := range b.cells {
			if seen[start] || b.cells[start] < 0 {
				continue
			}
			// A group's new values are never compared, since its cells are seen.
			members = b.group(members[:0], start, seen, isLinked)
			sum := 0
			for _, i := range members {
				sum += b.cells[i]
			}
			for _, i := range members {
				b.cells[i] = sum / len(members)
			}
			moved = moved || len(members) > 1
		}
		if !moved {
			break
		}
	}
	return b.grid(), days, nil
}

// MigrationDays counts the days of [Migrate], until nobody moves.
func MigrationDays(low, high int, land [][]int) (int, error) {
	_, days, err := Migrate(low, high, land, 1<<62)
	return days, err
}

package algo

import "fmt"

// RangeSums returns the sum of the items i to j for each range {i, j}. Positions
// count from 1. The complexity is O(values + ranges).
func RangeSums(values []int, ranges [][2]int) ([]int, error) {
	before := make([]int, len(values)+1)
	for i, value := range values {
		before[i+1] = before[i] + value
	}
	sums := make([]int, len(ranges))
	for i, r := range ranges {
		if err := checkPositions(r[0], r[1], len(values)); err != nil {
			return nil, err
		}
		sums[i] = before[r[1]] - before[r[0]-1]
	}
	return sums, nil
}

// RectangleSums returns the sum of each rectangle {top, left, bottom, right} of a
// square. Rows and columns count from 1. The complexity is O(cells + rectangles).
func RectangleSums(square [][]int, rectangles [][4]int) ([]int, error) {
	n := len(square)
	corner := newGrid(n+1, n+1)
	for r, row := range square {
		if err := inRange("the length of a row", len(row), n, n); err != nil {
			return nil, err
		}
		above, here, rowSum := corner[r][1:], corner[r+1][1:], 0
		for c, value := range row {
			rowSum += value
			here[c] = above[c] + rowSum
		}
	}
	sums := make([]int, len(rectangles))
	for i, r := range rectangles {
		for axis := range 2 {
			if err := checkPositions(r[axis], r[axis+2], n); err != nil {
				return nil, err
			}
		}
		above, bottom := corner[r[0]-1], corner[r[2]]
		sums[i] = bottom[r[3]] - above[r[3]] - bottom[r[1]-1] + above[r[1]-1]
	}
	return sums, nil
}

// AddToRanges returns the values after each order {a, b, k} has added k to the
// items a to b. Positions count from 1. The complexity is O(values + orders).
func AddToRanges(values []int, orders [][3]int) ([]int, error) {
	changes := make([]int, len(values)+1)
	for _, order := range orders {
		if err := checkPositions(order[0], order[1], len(values)); err != nil {
			return nil, err
		}
		changes[order[0]-1] += order[2]
		changes[order[1]] -= order[2]
	}
	results, added := make([]int, len(values)), 0
	for i, value := range values {
		added += changes[i]
		results[i] = value + added
	}
	return results, nil
}

func checkPositions(first, last, n int) error {
	if first < 1 || first > last || last > n {
		return fmt.Errorf("algo: a range is %d to %d, want one within 1 to %d", first, last, n)
	}
	return nil
}

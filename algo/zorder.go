package algo

import "errors"

// ZOrder returns when a cell of a square of side 2^n is visited, counting from
// 0, if every square visits its top left, top right, bottom left and bottom
// right quarters in turn. n is from 1 to 31. The complexity is O(n).
func ZOrder(n, row, column int) (int, error) {
	if err := inRange("n", n, 1, 31); err != nil {
		return 0, err
	}
	if err := errors.Join(inRange("row", row, 0, 1<<n-1), inRange("column", column, 0, 1<<n-1)); err != nil {
		return 0, err
	}
	order := 0
	for bit := n - 1; bit >= 0; bit-- {
		order = 4*order + 2*(row>>bit&1) + column>>bit&1
	}
	return order, nil
}

package algo

import (
	"fmt"
	"strings"
)

// Stars returns the rows of a pattern of side n: eight patterns of side n/3
// round a blank centre, where the pattern of side 1 is "*". n is a power of
// three up to 19,683. Equal rows share their memory, so 3^k rows take O(6^k).
func Stars(n int) ([]string, error) {
	const largest = 19_683
	if n < 1 || largest%n != 0 {
		return nil, fmt.Errorf("algo: n is %d, want a power of three from 1 to %d", n, largest)
	}
	kinds, kindOfRow := []string{"*"}, []int{0}
	for side := 1; side < n; side *= 3 {
		blank, count := strings.Repeat(" ", side), len(kinds)
		for i, row := range kinds[:count] {
			kinds = append(kinds, row+blank+row)
			kinds[i] = row + row + row
		}
		for _, offset := range []int{count, 0} {
			for _, kind := range kindOfRow[:side] {
				kindOfRow = append(kindOfRow, kind+offset)
			}
		}
	}
	rows := make([]string, n)
	for r, kind := range kindOfRow {
		rows[r] = kinds[kind]
	}
	return rows, nil
}

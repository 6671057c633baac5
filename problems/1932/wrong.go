package p1932

import "slices"

func wrongSolutions() map[string]any {
	return map[string]any{
		"greedy":              descendGreedily,
		"largest of each row": addRowMaxima,
	}
}

func descendGreedily(triangle [][]int) (total int) {
	c := 0
	for r, row := range triangle {
		if r > 0 && row[c+1] > row[c] {
			c++
		}
		total += row[c]
	}
	return total
}

func addRowMaxima(triangle [][]int) (total int) {
	for _, row := range triangle {
		total += slices.Max(row)
	}
	return total
}

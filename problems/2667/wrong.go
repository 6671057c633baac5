package p2667

import "slices"

func wrongSolutions() map[string]any {
	sides := [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	corners := [][2]int{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
	return map[string]any{
		"sizes left unsorted": func(houses [][]int) []int { return sizesAsFound(houses, sides) },
		"corners joined": func(houses [][]int) []int {
			return slices.Sorted(slices.Values(sizesAsFound(houses, slices.Concat(sides, corners))))
		},
		"only right and down": func(houses [][]int) []int { return slices.Sorted(slices.Values(sizesAsFound(houses, sides[:2]))) },
	}
}

func sizesAsFound(houses [][]int, moves [][2]int) (sizes []int) {
	var erase func(r, c int) int
	erase = func(r, c int) int {
		if min(r, c) < 0 || max(r, c) >= len(houses) || houses[r][c] == 0 {
			return 0
		}
		houses[r][c] = 0
		size := 1
		for _, move := range moves {
			size += erase(r+move[0], c+move[1])
		}
		return size
	}
	for i := range len(houses) * len(houses) {
		if size := erase(i/len(houses), i%len(houses)); size > 0 {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

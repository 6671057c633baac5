package p7576

func ripenRecursively(box [][]int) int {
	holding := func(value int) (cells [][2]int) {
		for r, row := range box {
			for c := range row {
				if row[c] == value {
					cells = append(cells, [2]int{r, c})
				}
			}
		}
		return cells
	}
	var daysFrom func(ripe [][2]int) int
	daysFrom = func(ripe [][2]int) int {
		var next [][2]int
		for _, cell := range ripe {
			for _, step := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				r, c := cell[0]+step[0], cell[1]+step[1]
				if r >= 0 && r < len(box) && c >= 0 && c < len(box[r]) && box[r][c] == 0 {
					box[r][c] = 1
					next = append(next, [2]int{r, c})
				}
			}
		}
		if next == nil {
			return 0
		}
		return 1 + daysFrom(next)
	}
	if days := daysFrom(holding(1)); holding(0) == nil {
		return days
	}
	return -1
}

package p9663

func wrongSolutions() map[string]any {
	return map[string]any{
		"one diagonal forgotten":    watchesOneDiagonal,
		"the middle column doubled": doublesTheMiddle,
	}
}

func watchesOneDiagonal(n int) int {
	var place func(row, columns, rising int) int
	place = func(row, columns, rising int) (ways int) {
		if row == n {
			return 1
		}
		for c := range n {
			if columns>>c&1 == 0 && rising>>(row+c)&1 == 0 {
				ways += place(row+1, columns|1<<c, rising|1<<(row+c))
			}
		}
		return ways
	}
	return place(0, 0, 0)
}

func doublesTheMiddle(n int) (total int) {
	var place func(columns, left, right int) int
	place = func(columns, left, right int) (ways int) {
		if columns == 1<<n-1 {
			return 1
		}
		for bit := 1; bit < 1<<n; bit <<= 1 {
			if (columns|left|right)&bit == 0 {
				ways += place(columns|bit, (left|bit)<<1, (right|bit)>>1)
			}
		}
		return ways
	}
	for c := range (n + 1) / 2 {
		total += 2 * place(1<<c, 2<<c, 1<<c>>1)
	}
	return total
}

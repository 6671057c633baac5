package problems

import (
	"math"
	"slices"

	"github.com/algonote/algonote/algo"
)

func keepsMarks(n, m int) (sequences [][]int) {
	used := make([]bool, n+1)
	var pick func(picked []int)
	pick = func(picked []int) {
		if len(picked) == m {
			sequences = append(sequences, slices.Clone(picked))
			return
		}
		for number := 1; number <= n; number++ {
			if !used[number] {
				used[number] = true
				pick(append(picked, number))
			}
		}
	}
	pick(nil)
	return sequences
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

func countsTheEmptySubset(sum int, values []int) (int, error) {
	ways, err := algo.SubsetsWithSum(sum, values)
	if sum == 0 {
		ways++
	}
	return ways, err
}

func stopsAtTheSum(sum int, values []int) (ways int) {
	for i, value := range values {
		if value == sum {
			ways++
		} else {
			ways += stopsAtTheSum(sum-value, values[i+1:])
		}
	}
	return ways
}

func dividesDownwards(numbers, counts []int) (largest, smallest int) {
	if len(numbers) == 1 {
		return numbers[0], numbers[0]
	}
	a, b := numbers[0], numbers[1]
	largest, smallest = math.MinInt, math.MaxInt
	for op, value := range []int{a + b, a - b, a * b, int(math.Floor(float64(a) / float64(b)))} {
		if counts[op] > 0 {
			counts[op]--
			high, low := dividesDownwards(append([]int{value}, numbers[2:]...), counts)
			largest, smallest = max(largest, high), min(smallest, low)
			counts[op]++
		}
	}
	return largest, smallest
}

func startsAtZero(numbers, counts []int) (largest, smallest int, err error) {
	largest, smallest, err = algo.InsertOperators(numbers, counts)
	return max(0, largest), smallest, err
}

package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
)

func wood(trees []int, cut int) int {
	total := 0
	for _, h := range trees {
		total += max(h-cut, 0)
	}
	return total
}

func highestCut(need int, trees []int) int {
	// lo는 충분, hi는 부족
	lo, hi := 0, slices.Max(trees)
	for lo+1 < hi {
		mid := (lo + hi) / 2 // 가운데 보기
		if wood(trees, mid) >= need {
			lo = mid // mid까지는 충분
		} else {
			hi = mid // mid부터는 부족
		}
	}
	return lo // 충분한 마지막 높이
}

var in = bufio.NewScanner(os.Stdin)

func readInts(count int) []int {
	values := make([]int, count)
	for i := range values {
		in.Scan()
		values[i], _ = strconv.Atoi(in.Text())
	}
	return values
}

func main() {
	in.Split(bufio.ScanWords)
	first := readInts(2)
	trees := readInts(first[0])
	fmt.Println(highestCut(first[1], trees))
}

package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
)

func longestPiece(need int, cables []int) int {
	// lo는 충분, hi는 부족
	lo, hi := 1, slices.Max(cables)+1
	for lo+1 < hi {
		mid, pieces := (lo+hi)/2, 0
		for _, cable := range cables {
			pieces += cable / mid
		}
		if pieces >= need {
			lo = mid
		} else {
			hi = mid
		}
	}
	return lo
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
	cables := readInts(first[0])
	fmt.Println(longestPiece(first[1], cables))
}

package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
)

// 간격이 gap 이상이 되게 왼쪽부터 놓은 공유기의 수
func placed(houses []int, gap int) int {
	count, last := 1, houses[0]
	for _, house := range houses {
		if house-last >= gap {
			count++
			last = house
		}
	}
	return count
}

func widestGap(need int, houses []int) int {
	slices.Sort(houses)
	// lo는 가능, hi는 불가능
	lo, hi := 1, houses[len(houses)-1]-houses[0]+1
	for lo+1 < hi {
		mid := (lo + hi) / 2
		if placed(houses, mid) >= need {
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
	fmt.Println(widestGap(first[1], readInts(first[0])))
}

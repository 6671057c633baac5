package main

import (
	"bufio"
	"os"
	"slices"
	"strconv"
)

func lowerBound(a []int, x int) int {
	lo, hi := -1, len(a) // 양 끝은 배열 밖
	for lo+1 < hi {
		mid := (lo + hi) / 2 // 가운데 보기
		if a[mid] < x {
			lo = mid // mid까지는 x 미만
		} else {
			hi = mid // mid부터는 x 이상
		}
	}
	return hi // x 이상인 첫 자리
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
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	n := readInts(1)[0]
	a := readInts(n)
	slices.Sort(a)
	m := readInts(1)[0]
	for _, x := range readInts(m) {
		if i := lowerBound(a, x); i < n && a[i] == x {
			out.WriteString("1\n")
		} else {
			out.WriteString("0\n")
		}
	}
}

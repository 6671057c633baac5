package main

import (
	"bufio"
	"os"
	"slices"
	"strconv"
)

func compress(values []int) {
	ordered := slices.Clone(values)
	slices.Sort(ordered)
	ordered = slices.Compact(ordered)
	// 인덱스가 곧 더 작은 값의 개수입니다
	for i, value := range values {
		values[i], _ = slices.BinarySearch(ordered, value)
	}
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	values := make([]int, read())
	for i := range values {
		values[i] = read()
	}
	compress(values)
	for _, value := range values {
		out.WriteString(strconv.Itoa(value) + " ")
	}
	out.WriteString("\n")
}

package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

var h []int

func push(x int) {
	h = append(h, x) // 맨 끝에 넣기
	for i := len(h) - 1; i > 0 && h[i] < h[(i-1)/2]; {
		p := (i - 1) / 2
		h[i], h[p] = h[p], h[i] // 올리기
		i = p
	}
}

func pop() int {
	least, n := h[0], len(h)-1
	h[0], h = h[n], h[:n] // 루트 꺼내기
	for i, c := 0, 1; c < n; i, c = c, 2*c+1 {
		if c+1 < n && h[c+1] < h[c] {
			c++ // 더 작은 자식
		}
		if h[i] <= h[c] {
			break
		}
		h[i], h[c] = h[c], h[i] // 내리기
	}
	return least
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	for range read() {
		push(read())
	}
	cost := 0
	for len(h) > 1 {
		merged := pop() + pop()
		cost += merged
		push(merged)
	}
	fmt.Println(cost)
}

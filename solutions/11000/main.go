package main

import (
	"bufio"
	"container/heap"
	"fmt"
	"os"
	"slices"
	"strconv"
)

// container/heap에 넘길 타입입니다
type ints []int

func (h ints) Len() int { return len(h) }

func (h ints) Swap(i, j int) { h[i], h[j] = h[j], h[i] }

func (h *ints) Push(x any) { *h = append(*h, x.(int)) }

func (h *ints) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func (h ints) Less(i, j int) bool { return h[i] < h[j] }

type class struct{ start, end int }

func fewestRooms(classes []class) int {
	// 시작이 이른 순
	slices.SortFunc(classes, func(a, b class) int {
		return a.start - b.start
	})
	var ends ints // 강의실마다 비는 시각
	for _, c := range classes {
		// 루트만 확인
		if len(ends) > 0 && ends[0] <= c.start {
			heap.Pop(&ends)
		}
		heap.Push(&ends, c.end) // 배정
	}
	return len(ends) // 답
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	classes := make([]class, read())
	for i := range classes {
		classes[i] = class{read(), read()}
	}
	fmt.Println(fewestRooms(classes))
}

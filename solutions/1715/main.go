package main

import (
	"bufio"
	"container/heap"
	"fmt"
	"os"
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

func leastCost(piles ints) int {
	h := &piles
	heap.Init(h) // 슬라이스를 그 자리에서 힙으로 바꿉니다
	cost := 0
	for h.Len() > 1 {
		merged := heap.Pop(h).(int) + heap.Pop(h).(int)
		cost += merged
		heap.Push(h, merged)
	}
	return cost
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	piles := make(ints, read())
	for i := range piles {
		piles[i] = read()
	}
	fmt.Println(leastCost(piles))
}

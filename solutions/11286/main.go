package main

import (
	"bufio"
	"cmp"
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

// 절댓값이 같으면 음수가 먼저 나옵니다
func (h ints) Less(i, j int) bool {
	a, b := h[i], h[j]
	return cmp.Or(max(a, -a)-max(b, -b), a-b) < 0
}

func run(commands []int) (popped []int) {
	h := &ints{}
	for _, x := range commands {
		if x != 0 {
			heap.Push(h, x)
		} else if h.Len() > 0 {
			popped = append(popped, heap.Pop(h).(int))
		} else {
			popped = append(popped, 0)
		}
	}
	return popped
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
	commands := make([]int, read())
	for i := range commands {
		commands[i] = read()
	}
	for _, x := range run(commands) {
		fmt.Fprintln(out, x)
	}
}

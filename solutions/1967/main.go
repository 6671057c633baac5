package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
)

type edge struct{ to, weight int }

func topDown(children [][]edge) []int {
	order := []int{1}
	// order가 큐의 역할도 합니다
	for i := 0; i < len(order); i++ {
		for _, e := range children[order[i]] {
			order = append(order, e.to)
		}
	}
	return order
}

func diameter(children [][]edge) int {
	order := topDown(children)
	down := make([]int, len(children))
	best := 0
	for _, u := range slices.Backward(order) { // 자식부터
		for _, e := range children[u] {
			branch := down[e.to] + e.weight
			best = max(best, down[u]+branch) // 잇기
			down[u] = max(down[u], branch)
		}
	}
	return best
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	n := read()
	children := make([][]edge, n+1)
	for range n - 1 {
		u, v, w := read(), read(), read()
		children[u] = append(children[u], edge{v, w})
	}
	fmt.Println(diameter(children))
}

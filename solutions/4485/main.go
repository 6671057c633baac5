package main

import (
	"bufio"
	"container/heap"
	"fmt"
	"os"
	"slices"
	"strconv"
)

const inf = 1_000_000_000

type step struct{ node, cost int }
type steps []step

func (s steps) Len() int { return len(s) }

func (s steps) Less(i, j int) bool {
	return s[i].cost < s[j].cost
}

func (s steps) Swap(i, j int) { s[i], s[j] = s[j], s[i] }

func (s *steps) Push(x any) { *s = append(*s, x.(step)) }

func (s *steps) Pop() any {
	last := (*s)[len(*s)-1]
	*s = (*s)[:len(*s)-1]
	return last
}

var moves = [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// r행 c열의 칸을 r*n + c번 정점으로 봅니다
func dijkstra(cost []int, n int) int {
	dist := slices.Repeat([]int{inf}, n*n)
	dist[0] = cost[0]
	waiting := &steps{{0, dist[0]}}
	for waiting.Len() > 0 {
		at := heap.Pop(waiting).(step)
		if at.cost > dist[at.node] {
			continue
		}
		for _, move := range moves {
			r, c := at.node/n+move[0], at.node%n+move[1]
			if r < 0 || r >= n || c < 0 || c >= n {
				continue
			}
			v := r*n + c
			if d := at.cost + cost[v]; d < dist[v] {
				dist[v] = d
				heap.Push(waiting, step{v, d})
			}
		}
	}
	return dist[n*n-1]
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	test := 1
	for n := read(); n > 0; n = read() {
		cost := make([]int, n*n)
		for v := range cost {
			cost[v] = read()
		}
		answer := dijkstra(cost, n)
		fmt.Printf("Problem %d: %d\n", test, answer)
		test++
	}
}

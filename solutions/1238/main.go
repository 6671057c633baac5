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

func dijkstra(graph []steps, start int) []int {
	dist := slices.Repeat([]int{inf}, len(graph))
	dist[start] = 0
	waiting := &steps{{start, 0}}
	for waiting.Len() > 0 {
		at := heap.Pop(waiting).(step)
		// 넣은 뒤에 더 짧은 경로를 찾았으면 건너뜁니다
		if at.cost > dist[at.node] {
			continue
		}
		for _, edge := range graph[at.node] {
			v, d := edge.node, at.cost+edge.cost
			if d < dist[v] {
				dist[v] = d
				heap.Push(waiting, step{v, d})
			}
		}
	}
	return dist
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	n, m, x := read(), read(), read()
	graph, reverse := make([]steps, n+1), make([]steps, n+1)
	for range m {
		a, b, t := read(), read(), read()
		graph[a] = append(graph[a], step{b, t})
		reverse[b] = append(reverse[b], step{a, t})
	}
	there, back := dijkstra(reverse, x), dijkstra(graph, x)
	best := 0
	for v := 1; v <= n; v++ {
		best = max(best, there[v]+back[v])
	}
	fmt.Println(best)
}

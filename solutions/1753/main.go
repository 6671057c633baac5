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
	waiting := &steps{{start, 0}} // 출발
	for waiting.Len() > 0 {
		at := heap.Pop(waiting).(step) // 꺼내기
		// 넣은 뒤에 더 짧은 경로를 찾았으면 건너뜁니다
		if at.cost > dist[at.node] {
			continue
		}
		for _, edge := range graph[at.node] {
			v, d := edge.node, at.cost+edge.cost
			if d < dist[v] { // 완화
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
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	n, m, start := read(), read(), read()
	graph := make([]steps, n+1)
	for range m {
		u, v, w := read(), read(), read()
		graph[u] = append(graph[u], step{v, w})
	}
	for _, d := range dijkstra(graph, start)[1:] {
		if d == inf {
			fmt.Fprintln(out, "INF")
		} else {
			fmt.Fprintln(out, d)
		}
	}
}

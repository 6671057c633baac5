package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

func lineUp(graph [][]int, indegree []int) []int {
	var queue, order []int
	for v := 1; v < len(graph); v++ {
		if indegree[v] == 0 { // 시작할 정점
			queue = append(queue, v)
		}
	}
	for len(queue) > 0 {
		u := queue[0] // 꺼내기
		queue = queue[1:]
		order = append(order, u)
		for _, v := range graph[u] {
			indegree[v]-- // 간선 지우기
			if indegree[v] == 0 {
				queue = append(queue, v)
			}
		}
	}
	return order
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
		n, m := read(), read()
		time := make([]int, n+1)
		for v := 1; v <= n; v++ {
			time[v] = read()
		}
		graph := make([][]int, n+1)
		indegree := make([]int, n+1)
		for range m {
			a, b := read(), read()
			graph[a] = append(graph[a], b)
			indegree[b]++
		}
		start := make([]int, n+1)
		for _, u := range lineUp(graph, indegree) {
			for _, v := range graph[u] {
				start[v] = max(start[v], start[u]+time[u])
			}
		}
		w := read()
		fmt.Println(start[w] + time[w])
	}
}

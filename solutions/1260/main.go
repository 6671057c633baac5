package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

var graph [1001][]int
var visited [1001]bool
var out = bufio.NewWriter(os.Stdout)

func dfs(node int) {
	// 들어오면서 표시합니다
	visited[node] = true
	fmt.Fprint(out, node, " ")
	for _, other := range graph[node] {
		if !visited[other] {
			// 새 이웃으로 곧바로 들어갑니다
			dfs(other)
		}
	}
}

func bfs(start int) {
	// 시작 노드를 넣습니다
	visited[start] = true
	queue := []int{start}
	for len(queue) > 0 {
		// 맨 앞을 꺼냅니다
		node := queue[0]
		queue = queue[1:]
		fmt.Fprint(out, node, " ")
		for _, other := range graph[node] {
			if !visited[other] {
				// 넣으면서 표시합니다
				visited[other] = true
				queue = append(queue, other)
			}
		}
	}
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m, start int
	fmt.Fscan(in, &n, &m, &start)
	for range m {
		var a, b int
		fmt.Fscan(in, &a, &b)
		graph[a] = append(graph[a], b)
		graph[b] = append(graph[b], a)
	}
	for _, others := range graph {
		slices.Sort(others)
	}

	dfs(start)
	fmt.Fprintln(out)
	clear(visited[:])
	bfs(start)
	fmt.Fprintln(out)
	out.Flush()
}

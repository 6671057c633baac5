package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

func findParents(graph [][]int) []int {
	parent := make([]int, len(graph))
	// 루트로 되돌아오지 않도록 표시해 둡니다
	parent[1] = 1
	queue := []int{1}
	for len(queue) > 0 {
		u := queue[0] // 꺼내기
		queue = queue[1:]
		for _, v := range graph[u] {
			if parent[v] == 0 {
				parent[v] = u // 부모 적기
				queue = append(queue, v)
			}
		}
	}
	return parent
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
	n := read()
	graph := make([][]int, n+1)
	for range n - 1 {
		a, b := read(), read()
		graph[a] = append(graph[a], b)
		graph[b] = append(graph[b], a)
	}
	for _, parent := range findParents(graph)[2:] {
		fmt.Fprintln(out, parent)
	}
}

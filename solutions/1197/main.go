package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
)

var parent, size []int

func find(x int) int {
	if parent[x] != x { // 올라가기
		parent[x] = find(parent[x]) // 경로 압축
	}
	return parent[x]
}

func unite(a, b int) bool {
	a, b = find(a), find(b)
	if a == b { // 이미 같은 집합
		return false
	}
	if size[a] < size[b] {
		a, b = b, a
	}
	parent[b] = a // 작은 쪽을 큰 쪽 밑에
	size[a] += size[b]
	return true
}

type edge struct{ a, b, c int }

func kruskal(edges []edge) int {
	slices.SortFunc(edges, func(x, y edge) int { // 정렬
		return x.c - y.c
	})
	total := 0
	for _, e := range edges {
		if unite(e.a, e.b) { // 다른 집합인가
			total += e.c // 고르기
		}
	}
	return total
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	n, m := read(), read()
	parent, size = make([]int, n+1), make([]int, n+1)
	for x := range parent {
		parent[x], size[x] = x, 1
	}
	edges := make([]edge, m)
	for i := range edges {
		edges[i] = edge{read(), read(), read()}
	}
	fmt.Println(kruskal(edges))
}

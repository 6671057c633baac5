package main

import (
	"bufio"
	"fmt"
	"os"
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
	n, m := read(), read()
	parent, size = make([]int, n+1), make([]int, n+1)
	for x := range parent {
		parent[x], size[x] = x, 1
	}
	for range m {
		kind, a, b := read(), read(), read()
		if kind == 0 {
			unite(a, b)
		} else if find(a) == find(b) {
			fmt.Fprintln(out, "YES")
		} else {
			fmt.Fprintln(out, "NO")
		}
	}
}

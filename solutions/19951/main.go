package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

func applyOrders(height []int, n int, orders [][3]int) {
	diff := make([]int, n+2)
	for _, order := range orders {
		a, b, k := order[0], order[1], order[2]
		diff[a] += k // 양 끝에만 적기
		diff[b+1] -= k
	}
	added := 0
	for i := 1; i <= n; i++ {
		added += diff[i] // 누적하기
		height[i] += added
	}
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
	height := make([]int, n+1)
	for i := 1; i <= n; i++ {
		height[i] = read()
	}
	orders := make([][3]int, m)
	for i := range orders {
		orders[i] = [3]int{read(), read(), read()}
	}
	applyOrders(height, n, orders)
	for _, h := range height[1:n] {
		fmt.Fprint(out, h, " ")
	}
	fmt.Fprintln(out, height[n])
}

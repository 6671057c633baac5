package main

import "fmt"

type walk struct {
	places [64]int
	steps  int
}

func main() {
	var n, k int
	fmt.Scan(&n, &k)
	queue := []*walk{{places: [64]int{n}}}
	for ; queue[0].places[queue[0].steps] != k; queue = queue[1:] {
		x := queue[0].places[queue[0].steps]
		for _, y := range []int{x - 1, x + 1, 2 * x} {
			next := *queue[0]
			next.steps++
			next.places[next.steps] = y
			queue = append(queue, &next)
		}
	}
	fmt.Println(queue[0].steps)
}

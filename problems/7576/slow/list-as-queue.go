// Takes from the front of a list, which moves all the rest.
package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
)

var in = bufio.NewScanner(os.Stdin)

func read() int {
	in.Scan()
	value, _ := strconv.Atoi(in.Text())
	return value
}

func main() {
	in.Split(bufio.ScanWords)
	m, n, last := read(), read(), 1
	box := make([]int, n*m)
	var queue []int
	for i := range box {
		if box[i] = read(); box[i] == 1 {
			queue = append(queue, i)
		}
	}
	for len(queue) > 0 {
		at := queue[0]
		queue, last = slices.Delete(queue, 0, 1), box[at]
		for _, to := range [][2]int{{at/m - 1, at % m}, {at/m + 1, at % m}, {at / m, at%m - 1}, {at / m, at%m + 1}} {
			if r, c := to[0], to[1]; 0 <= r && r < n && 0 <= c && c < m && box[r*m+c] == 0 {
				box[r*m+c] = last + 1
				queue = append(queue, r*m+c)
			}
		}
	}
	if slices.Contains(box, 0) {
		last = 0
	}
	fmt.Println(last - 1)
}

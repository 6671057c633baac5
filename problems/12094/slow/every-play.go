// Tries all 4^10 plays, with no pruning.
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

var n, best int
var boards [11][400]int

func search(depth int) {
	board := boards[depth][:n*n]
	if depth == 10 {
		best = max(best, slices.Max(board))
		return
	}
	// For each direction: the first cell, the step between lines, and the step along one.
	for _, way := range [4][3]int{{0, n, 1}, {n - 1, n, -1}, {0, 1, n}, {n*n - n, 1, -n}} {
		next, along := boards[depth+1][:n*n], way[2]
		clear(next)
		for line := range n {
			start := way[0] + line*way[1]
			to := start
			for i := range n {
				tile := board[start+i*along]
				if tile == 0 {
					continue
				}
				if next[to] != 0 && next[to] != tile {
					to += along
				}
				if next[to] += tile; next[to] != tile {
					to += along
				}
			}
		}
		search(depth + 1)
	}
}

func main() {
	in.Split(bufio.ScanWords)
	n = read()
	for i := range n * n {
		boards[0][i] = read()
	}
	search(0)
	fmt.Println(best)
}

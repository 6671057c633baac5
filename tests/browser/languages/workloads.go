//go:build ignore

// The kinds of work that contest programs do, for calibrate.js. Its input names one.
package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
)

var (
	cells  [1000][1000]int
	best   [100001]int
	column [20]int
	state  uint32 = 1
)

func draw() int {
	state = state*1103515245 + 12345
	return int(state >> 8)
}

func fib(n int) int {
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}

func queens(row, n int) (ways int) {
	if row == n {
		return 1
	}
	for c := range n {
		safe := true
		for r := 0; r < row && safe; r++ {
			safe = column[r] != c && column[r]-c != row-r && c-column[r] != row-r
		}
		if column[row] = c; safe {
			ways += queens(row+1, n)
		}
	}
	return ways
}

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var what string
	var total int
	fmt.Fscan(in, &what)
	switch what {
	case "table":
		for w := 1; w < 2000; w++ {
			for room := 100000; room >= w; room-- {
				best[room] = max(best[room], best[room-w]+w)
			}
		}
	case "modulo":
		for a, b, i := 1, 2, 0; i < 100000000; i++ {
			a, b, total = b, total, (a+b+total)%1000000009
		}
	case "calls":
		total = fib(38)
	case "queens":
		total = queens(0, 12)
	case "grid":
		for round := 1; round < 15; round++ {
			for todo := [][2]int{{500, 500}}; len(todo) > 0; todo = todo[1:] {
				for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
					if y, x := todo[0][0]+step[0], todo[0][1]+step[1]; y >= 0 && y < 1000 && x >= 0 && x < 1000 && cells[y][x] != round {
						cells[y][x], todo = round, append(todo, [2]int{y, x})
					}
				}
			}
		}
	case "scan":
		for wanted := 1; wanted < 5000; wanted++ {
			for i := 0; i < len(best) && best[i] != wanted; i++ {
				total++
			}
		}
	case "shift":
		for todo := make([]int, 150000); len(todo) > 0; {
			todo = append(todo[:0], todo[1:]...)
		}
	case "sort":
		numbers := make([]int, 1500000)
		for i := range numbers {
			numbers[i] = draw()
		}
		sort.Slice(numbers, func(i, j int) bool { return numbers[i] < numbers[j] })
	case "hashing":
		counts := map[int]int{}
		for range 8000000 {
			counts[draw()%100000]++
		}
	case "copy":
		board := make([][]int, 20)
		for i := range 5000000 {
			board[i%20] = append([]int(nil), best[:20]...)
		}
	case "printing":
		for i := range 2000000 {
			fmt.Fprintln(out, i, 3)
		}
	case "flushing":
		for i := range 300000 {
			fmt.Println(i)
		}
	case "reading":
		for n := 0; ; total += n {
			if _, err := fmt.Fscan(in, &n); err != nil {
				break
			}
		}
	}
	fmt.Fprintln(out, total)
}

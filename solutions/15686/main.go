package main

import (
	"bufio"
	"fmt"
	"os"
)

const house, shop, inf = 1, 2, 1_000_000_000

var n, m int
var houses, shops, kept [][2]int

func abs(x int) int { return max(x, -x) }

func totalDistance() int {
	total := 0
	for _, h := range houses {
		nearest := inf
		for _, s := range kept {
			nearest = min(nearest, abs(h[0]-s[0])+abs(h[1]-s[1]))
		}
		total += nearest
	}
	return total
}

func choose(start int) int {
	if len(kept) == m {
		return totalDistance()
	}
	best := inf
	// 앞에서 고른 것보다 뒤에 있는 치킨집만 고릅니다
	for i := start; i < len(shops); i++ {
		kept = append(kept, shops[i])
		best = min(best, choose(i+1))
		kept = kept[:len(kept)-1]
	}
	return best
}

func main() {
	in := bufio.NewReader(os.Stdin)
	fmt.Fscan(in, &n, &m)
	for r := range n {
		for c := range n {
			var cell int
			fmt.Fscan(in, &cell)
			switch cell {
			case house:
				houses = append(houses, [2]int{r, c})
			case shop:
				shops = append(shops, [2]int{r, c})
			}
		}
	}
	fmt.Println(choose(0))
}

package main

import (
	"bufio"
	"fmt"
	"os"
)

func countOutfits(kinds []string) int {
	counts := map[string]int{}
	for _, kind := range kinds {
		counts[kind]++
	}
	ways := 1
	for _, count := range counts {
		ways *= count + 1 // 입지 않는 것도 한 가지입니다
	}
	return ways - 1
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var t int
	fmt.Fscan(in, &t)
	for range t {
		var n int
		var name string
		fmt.Fscan(in, &n)
		kinds := make([]string, n)
		for i := range kinds {
			fmt.Fscan(in, &name, &kinds[i])
		}
		fmt.Println(countOutfits(kinds))
	}
}

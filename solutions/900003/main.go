package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, k int
	fmt.Fscan(in, &n, &k)
	number := map[string]int{} // 키마다 처음 나온 순서
	var titles []string
	wishes := map[string][]int{}
	for range n {
		var member, title string
		fmt.Fscan(in, &member, &title)
		key := strings.ReplaceAll(title, "-", "")
		key = strings.ToLower(key)
		if key == "" {
			delete(wishes, member)
			continue
		}
		if _, found := number[key]; !found {
			number[key] = len(titles)
			titles = append(titles, title)
		}
		book, wish := number[key], wishes[member]
		if i := slices.Index(wish, book); i >= 0 {
			wish = slices.Delete(wish, i, i+1)
		}
		wish = append(wish, book)
		if len(wish) > k {
			wish = wish[1:]
		}
		wishes[member] = wish
	}

	votes := make([]int, len(titles))
	for _, wish := range wishes {
		for _, book := range wish {
			votes[book]++
		}
	}
	var ranked []int
	for book := range titles {
		if votes[book] > 0 {
			ranked = append(ranked, book)
		}
	}
	// 안정 정렬이므로 동점이면 처음 나온 순서로 남습니다
	slices.SortStableFunc(ranked, func(a, b int) int {
		return votes[b] - votes[a]
	})
	for _, book := range ranked {
		fmt.Println(titles[book], votes[book])
	}
	if len(ranked) == 0 {
		fmt.Println("NONE")
	}
}

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

func sortWords(words []string) []string {
	slices.SortFunc(words, func(a, b string) int {
		return cmp.Or(len(a)-len(b), cmp.Compare(a, b))
	})
	// 정렬하면 같은 단어끼리 붙어 있습니다
	return slices.Compact(words)
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Scan()
	n, _ := strconv.Atoi(in.Text())
	words := make([]string, n)
	for i := range words {
		in.Scan()
		words[i] = in.Text()
	}
	fmt.Println(strings.Join(sortWords(words), "\n"))
}

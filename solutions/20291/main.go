package main

import (
	"bufio"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
)

func report(files []string) {
	counts := map[string]int{}
	for _, name := range files {
		_, key, _ := strings.Cut(name, ".") // 키 만들기

		counts[key]++ // 세기
	}
	keys := slices.Sorted(maps.Keys(counts)) // 정렬
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for _, key := range keys {
		fmt.Fprintln(out, key, counts[key])
	}
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	files := make([]string, n)
	for i := range files {
		fmt.Fscan(in, &files[i])
	}
	report(files)
}

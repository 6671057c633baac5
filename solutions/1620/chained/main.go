package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

const size = 200003

type entry struct {
	key    string
	number int
}

var table [size][]entry

func bucketOf(name string) *[]entry {
	h := 0
	for _, letter := range name {
		h = (h*31 + int(letter)) % size // 해시
	}
	return &table[h]
}

func find(name string) int {
	for _, e := range *bucketOf(name) {
		if e.key == name { // 키 비교
			return e.number // 찾음
		}
	}
	return -1 // 없음
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	var words []string
	for in.Scan() {
		words = append(words, in.Text())
	}
	n, _ := strconv.Atoi(words[0])
	names, queries := words[2:2+n], words[2+n:]
	for i, name := range names {
		bucket := bucketOf(name)
		*bucket = append(*bucket, entry{name, i + 1})
	}
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for _, query := range queries {
		if number, err := strconv.Atoi(query); err == nil {
			fmt.Fprintln(out, names[number-1])
		} else {
			fmt.Fprintln(out, find(query))
		}
	}
}

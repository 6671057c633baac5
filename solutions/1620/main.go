package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

func answer(names, queries []string) (answers []string) {
	numbers := map[string]int{}
	for i, name := range names {
		numbers[name] = i + 1
	}
	for _, q := range queries {
		if number, err := strconv.Atoi(q); err == nil {
			answers = append(answers, names[number-1])
		} else {
			answers = append(answers, strconv.Itoa(numbers[q]))
		}
	}
	return answers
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
	fmt.Println(strings.Join(answer(names, queries), "\n"))
}

package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

func commonNames(first, second []string) (common []string) {
	unheard := map[string]bool{}
	for _, name := range first {
		unheard[name] = true
	}
	for _, name := range second {
		if unheard[name] {
			common = append(common, name)
		}
	}
	slices.Sort(common)
	return common
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	var words []string
	for in.Scan() {
		words = append(words, in.Text())
	}
	n, _ := strconv.Atoi(words[0])
	common := commonNames(words[2:2+n], words[2+n:])
	fmt.Println(len(common))
	fmt.Println(strings.Join(common, "\n"))
}

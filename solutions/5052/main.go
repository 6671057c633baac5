package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

func isPrefixFree(numbers []string) bool {
	slices.Sort(numbers)
	for i := 1; i < len(numbers); i++ {
		if strings.HasPrefix(numbers[i], numbers[i-1]) {
			return false
		}
	}
	return true
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() string {
		in.Scan()
		return in.Text()
	}
	t, _ := strconv.Atoi(read())
	for range t {
		n, _ := strconv.Atoi(read())
		numbers := make([]string, n)
		for i := range numbers {
			numbers[i] = read()
		}
		if isPrefixFree(numbers) {
			fmt.Println("YES")
		} else {
			fmt.Println("NO")
		}
	}
}

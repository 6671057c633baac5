package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

var words = bufio.NewScanner(os.Stdin)

func init() { words.Split(bufio.ScanWords) }

func next() int {
	words.Scan()
	number, _ := strconv.Atoi(words.Text())
	return number
}

func main() {
	n, r, c, turn := next(), next(), next(), 0
	println("debug:", n)
	for i := range n {
		turn += (r>>i&1*2 + c>>i&1) << (2*i + 20)
	}
	fmt.Println(turn >> 20)
}

// Visits every cell until it meets the one asked for.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

var in = bufio.NewScanner(os.Stdin)

func read() int {
	in.Scan()
	value, _ := strconv.Atoi(in.Text())
	return value
}

var r, c, visited int

func visit(top, left, size int) {
	if size == 1 {
		if top == r && left == c {
			fmt.Println(visited)
			os.Exit(0)
		}
		visited++
		return
	}
	size /= 2
	visit(top, left, size)
	visit(top, left+size, size)
	visit(top+size, left, size)
	visit(top+size, left+size, size)
}

func main() {
	in.Split(bufio.ScanWords)
	n := read()
	r, c = read(), read()
	visit(0, 0, 1<<n)
}

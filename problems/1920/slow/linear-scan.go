// Looks through the whole list for each query.
package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
)

var in = bufio.NewScanner(os.Stdin)

func read() int {
	in.Scan()
	value, _ := strconv.Atoi(in.Text())
	return value
}

func main() {
	in.Split(bufio.ScanWords)
	a := make([]int, read())
	for i := range a {
		a[i] = read()
	}
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for range read() {
		if slices.Contains(a, read()) {
			fmt.Fprintln(out, 1)
		} else {
			fmt.Fprintln(out, 0)
		}
	}
}

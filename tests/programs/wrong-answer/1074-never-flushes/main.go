package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var n, r, c, turn int
	fmt.Scan(&n, &r, &c)
	for i := range n {
		turn += (r>>i&1*2 + c>>i&1) << (2 * i)
	}
	fmt.Fprintln(out, turn)
	os.Exit(0)
}

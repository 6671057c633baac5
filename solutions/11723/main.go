package main

import (
	"bufio"
	"os"
	"strconv"
	"strings"
)

func main() {
	in := bufio.NewScanner(os.Stdin)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	in.Scan()
	m, _ := strconv.Atoi(in.Text())
	// x번 비트가 1이면 x가 들어 있습니다
	s := 0
	for range m {
		in.Scan()
		command, number, _ := strings.Cut(in.Text(), " ")
		bit := 0
		if number != "" {
			x, _ := strconv.Atoi(number)
			bit = 1 << x
		}
		switch command {
		case "add":
			s |= bit
		case "remove":
			s &^= bit
		case "toggle":
			s ^= bit
		case "all":
			s = 1<<21 - 1
		case "empty":
			s = 0
		case "check":
			if s&bit != 0 {
				out.WriteString("1\n")
			} else {
				out.WriteString("0\n")
			}
		}
	}
}

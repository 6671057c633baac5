package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"
)

func run(commands string, values []string) string {
	// 실제로 뒤집지 않고, 어느 쪽이 앞인지만 기억합니다
	flipped := false
	for _, command := range commands {
		switch {
		case command == 'R':
			flipped = !flipped
		case len(values) == 0:
			return "error"
		case flipped:
			values = values[:len(values)-1]
		default:
			values = values[1:]
		}
	}
	if flipped {
		slices.Reverse(values)
	}
	return "[" + strings.Join(values, ",") + "]"
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var t int
	fmt.Fscan(in, &t)
	for range t {
		var commands, array string
		var n int
		fmt.Fscan(in, &commands, &n, &array)
		// 빈 문자열을 나누어도 하나가 나오므로 n개만 씁니다
		inside := strings.Trim(array, "[]")
		values := strings.Split(inside, ",")[:n]
		fmt.Println(run(commands, values))
	}
}

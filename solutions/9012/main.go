package main

import (
	"bufio"
	"fmt"
	"os"
)

func isBalanced(text string) bool {
	var stack []rune
	for _, bracket := range text {
		if bracket == '(' {
			stack = append(stack, bracket)
		} else if len(stack) > 0 {
			stack = stack[:len(stack)-1]
		} else {
			return false // 닫을 괄호가 없습니다
		}
	}
	return len(stack) == 0
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var t int
	fmt.Fscan(in, &t)
	for range t {
		var text string
		fmt.Fscan(in, &text)
		if isBalanced(text) {
			fmt.Println("YES")
		} else {
			fmt.Println("NO")
		}
	}
}

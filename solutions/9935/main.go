package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
)

func explode(text, bomb []byte) []byte {
	var stack []byte
	for _, letter := range text {
		stack = append(stack, letter) // 넣기
		if bytes.HasSuffix(stack, bomb) {
			stack = stack[:len(stack)-len(bomb)] // 폭발
		}
	}
	return stack // 답
}

func main() {
	var text, bomb []byte
	fmt.Fscan(bufio.NewReader(os.Stdin), &text, &bomb)
	if rest := explode(text, bomb); len(rest) == 0 {
		fmt.Println("FRULA")
	} else {
		fmt.Println(string(rest))
	}
}

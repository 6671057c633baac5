package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"
)

func flipWords(text string) string {
	var out, word []byte
	inTag := false
	for _, ch := range []byte(text) {
		if inTag {
			out = append(out, ch) // 태그 안
			inTag = ch != '>'
		} else if ch == '<' || ch == ' ' {
			slices.Reverse(word) // 단어의 끝
			out = append(append(out, word...), ch)
			word = word[:0]
			inTag = ch == '<'
		} else {
			word = append(word, ch) // 단어의 글자
		}
	}
	slices.Reverse(word) // 입력의 끝
	return string(append(out, word...))
}

func main() {
	line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	fmt.Println(flipWords(strings.TrimSpace(line)))
}

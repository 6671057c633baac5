package main

import (
	"bufio"
	"os"
	"strconv"
)

func receivers(height []int) []int {
	answer := make([]int, len(height))
	var stack []int // 가려지지 않은 탑
	top := func() int { return stack[len(stack)-1] }
	for i, h := range height {
		for len(stack) > 0 && height[top()] < h {
			stack = stack[:len(stack)-1] // 가려진 탑 꺼내기
		}
		if len(stack) > 0 { // 맨 위가 답
			answer[i] = top() + 1
		}
		stack = append(stack, i) // 넣기
	}
	return answer
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	height := make([]int, read())
	for i := range height {
		height[i] = read()
	}
	for _, tower := range receivers(height) {
		out.WriteString(strconv.Itoa(tower) + " ")
	}
	out.WriteString("\n")
}

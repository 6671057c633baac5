package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
)

func printingTurn(m int, priority []int) int {
	highest := slices.Sorted(slices.Values(priority))
	slices.Reverse(highest)
	var queue []int // 처음 자리
	for i := range priority {
		queue = append(queue, i)
	}
	for printed := 0; ; {
		job := queue[0]
		queue = queue[1:]
		if priority[job] < highest[printed] {
			queue = append(queue, job) // 뒤로 보내기
		} else {
			printed++ // 인쇄
			if job == m {
				return printed // 답
			}
		}
	}
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	for range read() {
		n, m := read(), read()
		priority := make([]int, n)
		for i := range priority {
			priority[i] = read()
		}
		fmt.Println(printingTurn(m, priority))
	}
}

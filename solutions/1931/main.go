package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
)

type meeting struct{ start, end int }

func mostMeetings(meetings []meeting) int {
	// 끝이 이른 순, 같으면 시작이 이른 순
	slices.SortFunc(meetings, func(a, b meeting) int {
		return cmp.Or(a.end-b.end, a.start-b.start)
	})
	count, free := 0, 0
	for _, m := range meetings {
		if m.start >= free { // 겹치는지 확인
			count++
			free = m.end // 고르기
		}
	}
	return count // 답
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	meetings := make([]meeting, read())
	for i := range meetings {
		meetings[i] = meeting{read(), read()}
	}
	fmt.Println(mostMeetings(meetings))
}

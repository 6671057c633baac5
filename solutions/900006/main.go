package main

import (
	"bufio"
	"container/heap"
	"fmt"
	"os"
	"strconv"
)

const waiting, gone = 0, -1

type ship struct{ length, at int }

// 빈 구간은 start부터 end 바로 앞까지입니다
type gap struct{ start, end int }
type gaps []gap

func (g gaps) Len() int { return len(g) }

func (g gaps) Less(i, j int) bool {
	a, b := g[i].end-g[i].start, g[j].end-g[j].start
	return a > b || a == b && g[i].start < g[j].start
}

func (g gaps) Swap(i, j int) { g[i], g[j] = g[j], g[i] }

func (g *gaps) Push(x any) { *g = append(*g, x.(gap)) }

func (g *gaps) Pop() any {
	last := (*g)[len(*g)-1]
	*g = (*g)[:len(*g)-1]
	return last
}

var (
	line    []*ship
	ranked  gaps
	endOf   = map[int]int{}
	startOf = map[int]int{}
)

func addGap(start, end int) {
	if start < end {
		endOf[start], startOf[end] = end, start
		heap.Push(&ranked, gap{start, end})
	}
}

func removeGap(start, end int) {
	delete(endOf, start)
	delete(startOf, end)
}

// 양옆의 빈 구간을 지우고 배의 자리와 합친 범위
func takeAround(s *ship) (start, end int) {
	start, end = s.at, s.at+s.length
	if before, found := startOf[start]; found {
		removeGap(before, start)
		start = before
	}
	if after, found := endOf[end]; found {
		removeGap(end, after)
		end = after
	}
	return start, end
}

func longest() (start, end int) {
	// 이미 없어진 구간은 버립니다
	for ; len(ranked) > 0; heap.Pop(&ranked) {
		if top := ranked[0]; endOf[top.start] == top.end {
			return top.start, top.end
		}
	}
	return 0, 0
}

func assign() {
	for ; len(line) > 0; line = line[1:] {
		s := line[0]
		if s.at == gone {
			continue
		}
		start, end := longest()
		spare := end - start - s.length
		if spare < 0 {
			return
		}
		removeGap(start, end)
		s.at = start + spare/2
		addGap(start, s.at)
		addGap(s.at+s.length, end)
	}
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() string {
		in.Scan()
		return in.Text()
	}
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	size, _ := strconv.Atoi(read())
	q, _ := strconv.Atoi(read())
	addGap(1, size+1)
	ships := map[string]*ship{}
	for range q {
		switch read() {
		case "gap":
			start, end := longest()
			fmt.Fprintln(out, end-start)
		case "where":
			at := gone
			if s := ships[read()]; s != nil {
				at = s.at
			}
			fmt.Fprintln(out, at)
		case "arrive":
			name := read()
			length, _ := strconv.Atoi(read())
			if ships[name] == nil {
				ships[name] = &ship{length, waiting}
				line = append(line, ships[name])
			}
		case "leave":
			name := read()
			if s := ships[name]; s != nil {
				if s.at != waiting {
					addGap(takeAround(s))
				}
				s.at = gone
				delete(ships, name)
			}
		case "shift":
			if s := ships[read()]; s != nil && s.at > 0 {
				start, end := takeAround(s)
				s.at = start
				addGap(start+s.length, end)
			}
		}
		assign()
	}
}

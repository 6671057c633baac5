package main

import (
	"bufio"
	"container/heap"
	"fmt"
	"os"
	"strconv"
)

type entry struct{ key, item int }

type pile struct {
	entries []entry
	bonus   int
}

func (p *pile) Len() int { return len(p.entries) }

func (p *pile) Less(i, j int) bool {
	a, b := p.entries[i], p.entries[j]
	return a.key > b.key || a.key == b.key && a.item < b.item
}

func (p *pile) Swap(i, j int) {
	p.entries[i], p.entries[j] = p.entries[j], p.entries[i]
}

func (p *pile) Push(x any) {
	p.entries = append(p.entries, x.(entry))
}

func (p *pile) Pop() any {
	last := p.entries[p.Len()-1]
	p.entries = p.entries[:p.Len()-1]
	return last
}

var (
	leaders = &pile{}
	bench   [20001]*pile
	pileOf  [100001]*pile // 없는 물건의 더미는 nil
	base    [100001]int
)

func urgency(item int) int {
	if item < 0 || pileOf[item] == nil {
		return -1
	}
	return base[item] + pileOf[item].bonus
}

func put(item, value int, p *pile) {
	pileOf[item], base[item] = p, value-p.bonus
	heap.Push(p, entry{base[item], item})
}

// 낡은 기록을 버리고 맨 위의 물건을 돌려줍니다
func first(p *pile) int {
	for ; p.Len() > 0; heap.Pop(p) {
		top := p.entries[0]
		if urgency(top.item) == top.key+p.bonus {
			return top.item
		}
	}
	return -1
}

func announce(p *pile) {
	if item := first(p); item > 0 {
		heap.Push(leaders, entry{urgency(item), item})
	}
}

func remove(item int) int {
	if urgency(item) > 0 {
		p := pileOf[item]
		pileOf[item] = nil
		announce(p)
	}
	return item
}

func move(a, b int) {
	if bench[a].Len() > bench[b].Len() {
		bench[a], bench[b] = bench[b], bench[a]
	}
	for _, e := range bench[a].entries {
		if pileOf[e.item] != nil {
			put(e.item, urgency(e.item), bench[b])
		}
	}
	bench[a].entries = nil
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
	m, q, items := read(), read(), 0
	for a := 1; a <= m; a++ {
		bench[a] = &pile{}
	}
	for range q {
		in.Scan()
		switch in.Text() {
		case "new":
			a, b := read(), read()
			items++
			put(items, b, bench[a])
			announce(bench[a])
		case "raise":
			a, b := read(), read()
			bench[a].bonus += b
			announce(bench[a])
		case "move":
			if a, b := read(), read(); a != b {
				move(a, b)
			}
		case "cancel":
			remove(read())
		case "ask":
			fmt.Fprintln(out, urgency(read()))
		case "call":
			fmt.Fprintln(out, remove(first(bench[read()])))
		case "urgent":
			fmt.Fprintln(out, remove(first(leaders)))
		}
	}
}

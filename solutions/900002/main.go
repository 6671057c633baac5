package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

const out = -1

type parcel struct {
	due, at, weight, to    int
	waited, moves, shipped int
	stopped                bool
}

var (
	dr = [4]int{-1, 0, 1, 0}
	dc = [4]int{0, 1, 0, -1}

	rows, cols int

	ways  [400]int
	turns [400]bool
	on    [400]*parcel // 칸마다 놓인 상자
)

// 칸 (r, c)의 번호는 r*cols + c입니다
func ahead(cell int) int {
	r := cell/cols + dr[ways[cell]]
	c := cell%cols + dc[ways[cell]]
	if r < 0 || r >= rows || c < 0 || c >= cols {
		return out
	}
	return r*cols + c
}

func beats(p, rival *parcel) bool {
	if p.waited != rival.waited {
		return p.waited > rival.waited
	}
	return p.weight > rival.weight
}

// riding은 번호 순서이므로 동점이면 먼저 본 상자가 남습니다
func findStopped(riding []*parcel) {
	var winner [400]*parcel
	for _, p := range riding {
		p.stopped = false
		if p.to == out {
			continue
		}
		if winner[p.to] == nil || beats(p, winner[p.to]) {
			winner[p.to] = p
		}
	}
	for _, p := range riding {
		if p.to == out {
			continue
		}
		swaps := on[p.to] != nil && on[p.to].to == p.at
		if winner[p.to] != p || swaps {
			// 뒤따르던 상자도 줄줄이 멈춥니다
			for ; p != nil && !p.stopped; p = winner[p.at] {
				p.stopped = true
			}
		}
	}
}

func move(p *parcel, now int) {
	if p.stopped {
		p.waited++
	} else {
		p.waited = 0
	}
	if turns[p.at] && p.waited%3 == 0 {
		ways[p.at] = (ways[p.at] + 1) % 4
	}
	if !p.stopped {
		p.at = p.to
		p.moves++
	}
	if p.at == out {
		p.shipped = now
	} else {
		on[p.at] = p
	}
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, seconds int
	fmt.Fscan(in, &rows, &cols, &n, &seconds)
	for r := range rows {
		var row string
		fmt.Fscan(in, &row)
		for c, letter := range row {
			kind := strings.IndexRune("URDLurdl", letter)
			ways[r*cols+c] = kind % 4
			turns[r*cols+c] = kind >= 4
		}
	}
	parcels := make([]*parcel, n)
	for i := range parcels {
		p := &parcel{shipped: -1}
		var r, c int
		fmt.Fscan(in, &p.due, &r, &c, &p.weight)
		p.at = (r-1)*cols + c - 1
		parcels[i] = p
	}
	for now := 1; now <= seconds; now++ {
		var riding []*parcel
		for _, p := range parcels {
			if p.shipped > 0 || p.due > now {
				continue
			}
			if on[p.at] == nil || on[p.at] == p {
				on[p.at], p.to = p, ahead(p.at)
				riding = append(riding, p)
			}
		}
		findStopped(riding)
		clear(on[:])
		for _, p := range riding {
			move(p, now)
		}
	}
	for _, p := range parcels {
		fmt.Println(p.shipped, p.moves)
	}
}

package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"
)

const building, drain = -1, -2
const stay, none = -1, -2

type plough struct{ r, c, d, load, dumped int }

var (
	dr = [4]int{-1, 0, 1, 0}
	dc = [4]int{0, 1, 0, -1}

	rows, cols, capacity int

	town  [20][20]int
	taken [20][20]bool
)

func inside(r, c int) bool {
	return 0 <= r && r < rows && 0 <= c && c < cols
}

// 목표로 가는 첫걸음의 방향
func search(p *plough, wantsSnow bool) int {
	seen := taken
	layer := [][3]int{{p.r, p.c, stay}}
	for len(layer) > 0 {
		var goals [][]int
		var following [][3]int
		for _, at := range layer {
			r, c, first := at[0], at[1], at[2]
			cell := town[r][c]
			if wantsSnow && cell > 0 ||
				!wantsSnow && cell == drain {
				goal := []int{-cell, r, c, first}
				goals = append(goals, goal)
			}
			// 앞, 왼쪽, 오른쪽, 뒤
			for _, turn := range [4]int{0, 3, 1, 2} {
				way := (p.d + turn) % 4
				nr, nc := r+dr[way], c+dc[way]
				if !inside(nr, nc) || seen[nr][nc] ||
					town[nr][nc] == building {
					continue
				}
				seen[nr][nc] = true
				next := [3]int{nr, nc, first}
				if first == stay {
					next[2] = way
				}
				following = append(following, next)
			}
		}
		if len(goals) > 0 {
			return slices.MinFunc(goals, slices.Compare)[3]
		}
		layer = following
	}
	return none
}

func drive(p *plough) {
	way := none
	if p.load < capacity {
		way = search(p, true)
	}
	if way == none && p.load > 0 {
		way = search(p, false)
	}
	if way >= 0 {
		taken[p.r][p.c] = false
		p.r, p.c, p.d = p.r+dr[way], p.c+dc[way], way
		taken[p.r][p.c] = true
	}
	if town[p.r][p.c] == drain {
		p.dumped, p.load = p.dumped+p.load, 0
		return
	}
	amount := min(town[p.r][p.c], capacity-p.load)
	town[p.r][p.c] -= amount
	p.load += amount
}

func blow(way int) {
	before := town // 배열이므로 복사됩니다
	for r := range rows {
		for c := range cols {
			amount := before[r][c] / 2
			if amount <= 0 || taken[r][c] {
				continue
			}
			nr, nc := r+dr[way], c+dc[way]
			if inside(nr, nc) {
				cell := town[nr][nc]
				if cell == building || taken[nr][nc] {
					continue
				}
				if cell != drain {
					town[nr][nc] += amount
				}
			}
			town[r][c] -= amount
		}
	}
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var k int
	fmt.Fscan(in, &rows, &cols, &k, &capacity)
	for r := range rows {
		for c := range cols {
			fmt.Fscan(in, &town[r][c])
		}
	}
	ploughs := make([]plough, k)
	for i := range ploughs {
		var r, c, d int
		fmt.Fscan(in, &r, &c, &d)
		ploughs[i] = plough{r: r - 1, c: c - 1, d: d}
		taken[r-1][c-1] = true
	}
	var wind string
	fmt.Fscan(in, &wind)
	for _, letter := range wind {
		for i := range ploughs {
			drive(&ploughs[i])
		}
		blow(strings.IndexRune("URDL", letter))
	}
	for _, p := range ploughs {
		fmt.Println(p.r+1, p.c+1, p.dumped)
	}
}

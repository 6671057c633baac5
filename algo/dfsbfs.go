package algo

import (
	"fmt"
	"slices"
)

const (
	maxGraphNodes  = 10_000
	maxFloodedSide = 3000
	maxBruteMaze   = 25 // cells
	maxHidingPlace = 1_000_000
)

// VisitOrders returns the nodes in the order that a depth-first and a
// breadth-first search from start visit them, smaller neighbours first. Nodes are
// numbered from 1 to n, at most 10,000, and each edge is its two ends. The
// complexity is O(n + edges).
func VisitOrders(n, start int, edges [][]int) (depthFirst, breadthFirst []int, err error) {
	if err := inRange("n", n, 1, maxGraphNodes); err != nil {
		return nil, nil, err
	}
	if err := inRange("start", start, 1, n); err != nil {
		return nil, nil, err
	}
	for _, edge := range edges {
		if len(edge) != 2 || min(edge[0], edge[1]) < 1 || max(edge[0], edge[1]) > n {
			return nil, nil, fmt.Errorf("algo: an edge is %v, want two nodes from 1 to %d", edge, n)
		}
	}
	neighbours := sortedNeighbours(n, edges)

	seen := make([]bool, n+1)
	var dive func(node int)
	dive = func(node int) {
		seen[node], depthFirst = true, append(depthFirst, node)
		for _, other := range neighbours[node] {
			if !seen[other] {
				dive(int(other))
			}
		}
	}
	dive(start)

	clear(seen)
	seen[start], breadthFirst = true, []int{start}
	for head := 0; head < len(breadthFirst); head++ {
		for _, other := range neighbours[breadthFirst[head]] {
			if !seen[other] {
				seen[other], breadthFirst = true, append(breadthFirst, int(other))
			}
		}
	}
	return depthFirst, breadthFirst, nil
}

func sortedNeighbours(n int, edges [][]int) [][]int32 {
	degrees := make([]int, n+1)
	for _, edge := range edges {
		degrees[edge[0]]++
		degrees[edge[1]]++
	}
	emptyLists := func() [][]int32 {
		lists, room := make([][]int32, n+1), make([]int32, 2*len(edges))
		for node, degree := range degrees {
			lists[node], room = room[:0:degree], room[degree:]
		}
		return lists
	}
	given, sorted := emptyLists(), emptyLists()
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		given[a], given[b] = append(given[a], int32(b)), append(given[b], int32(a))
	}
	// Each node joins its neighbours' lists in its turn, which sorts them all.
	for node, others := range given {
		for _, other := range others {
			sorted[other] = append(sorted[other], int32(node))
		}
	}
	return sorted
}

// MazePath returns the number of cells on a shortest path from the top left to
// the bottom right, or 0 if there is none. A cell is 1 if open and 0 if a wall,
// but the first is never entered, so it may be either. A side has 1 to 3000 cells.
// The complexity is O(cells).
func MazePath[Cell int | int8](maze [][]Cell) (int, error) {
	f, err := newFlood("maze", maze, 0, 1)
	if err != nil {
		return 0, err
	}
	goal := f.index(len(maze)-1, len(maze[0])-1)
	f.reach(f.index(0, 0))
	for cells := 1; len(f.front) > 0; cells++ {
		if slices.Contains(f.front, goal) {
			return cells, nil
		}
		f.advance()
	}
	return 0, nil
}

// MazePathBrute is [MazePath] for up to 25 cells. It walks every path that does
// not cross itself.
func MazePathBrute(maze [][]int) (int, error) {
	if err := checkRectangle("maze", maze, 0); err != nil {
		return 0, err
	}
	if err := inRange("the number of cells", len(maze)*len(maze[0]), 1, maxBruteMaze); err != nil {
		return 0, err
	}
	open, shortest := cloneGrid(maze), 0
	var walk func(r, c, cells int)
	walk = func(r, c, cells int) {
		if r < 0 || r == len(open) || c < 0 || c == len(open[r]) || open[r][c] == 0 {
			return
		}
		if r == len(open)-1 && c == len(open[r])-1 && (shortest == 0 || cells < shortest) {
			shortest = cells
		}
		open[r][c] = 0
		walk(r, c+1, cells+1)
		walk(r+1, c, cells+1)
		walk(r, c-1, cells+1)
		walk(r-1, c, cells+1)
		open[r][c] = 1
	}
	open[0][0] = 1
	walk(0, 0, 1)
	return shortest, nil
}

// RipeningDays returns the days until no tomato is unripe, or -1 if one stays so.
// A cell is 1 if ripe, 0 if unripe and -1 if empty, and each day the ripe ripen
// their four neighbours. A side has 1 to 3000 cells. The complexity is O(cells).
func RipeningDays[Cell int | int8](box [][]Cell) (int, error) {
	f, err := newFlood("box", box, -1, 0)
	if err != nil {
		return 0, err
	}
	for r, row := range box {
		for c, cell := range row {
			if cell == 1 {
				f.reach(f.index(r, c))
			}
		}
	}
	days := 0
	for f.advance(); len(f.front) > 0; f.advance() {
		days++
	}
	if slices.Contains(f.open, true) {
		return -1, nil
	}
	return days, nil
}

// A flood is a breadth-first search of a grid, which lies row after row within a
// closed border.
type flood struct {
	stride       int32
	open         []bool  // may be entered, and has not been
	front, spare []int32 // the cells reached last, and room for the next
}

func newFlood[Cell int | int8](name string, cells [][]Cell, lowest, open Cell) (*flood, error) {
	if err := checkRectangle(name, cells, lowest); err != nil {
		return nil, err
	}
	f := &flood{stride: int32(len(cells[0]) + 1)}
	f.open = make([]bool, f.index(len(cells)+1, 0))
	for r, row := range cells {
		first := int(f.index(r, 0))
		for c, cell := range row {
			f.open[first+c] = cell == open
		}
	}
	return f, nil
}

func (f *flood) index(r, c int) int32 { return int32(r+1)*f.stride + int32(c) }

func (f *flood) reach(at int32) { f.open[at], f.front = false, append(f.front, at) }

func (f *flood) advance() {
	from := f.front
	f.front, f.spare = f.spare[:0], from
	for _, at := range from {
		for _, next := range [4]int32{at - f.stride, at - 1, at + 1, at + f.stride} {
			if f.open[next] {
				f.reach(next)
			}
		}
	}
}

func checkRectangle[Cell int | int8](name string, cells [][]Cell, lowest Cell) error {
	if err := inRange("the height of the "+name, len(cells), 1, maxFloodedSide); err != nil {
		return err
	}
	if err := inRange("the width of the "+name, len(cells[0]), 1, maxFloodedSide); err != nil {
		return err
	}
	for r, row := range cells {
		if len(row) != len(cells[0]) {
			return fmt.Errorf("algo: row %d of the %s has %d cells, want %d", r, name, len(row), len(cells[0]))
		}
		if slices.Min(row) < lowest || slices.Max(row) > 1 {
			return fmt.Errorf("algo: row %d of the %s has a cell outside %d to 1", r, name, lowest)
		}
	}
	return nil
}

// HideAndSeek returns the fewest steps from n to k, where a step subtracts 1, adds
// 1 or doubles. Both are from 0 to 1,000,000. The complexity is O(log k).
func HideAndSeek(n, k int) (int, error) {
	if err := inRange("n", n, 0, maxHidingPlace); err != nil {
		return 0, err
	}
	if err := inRange("k", k, 0, maxHidingPlace); err != nil {
		return 0, err
	}
	// Two like steps after a doubling are one step before it, so a shortest way
	// walks at most once after its last doubling.
	known := map[int]int{}
	var stepsTo func(k int) int
	stepsTo = func(k int) int {
		switch {
		case k <= n+1:
			return max(n-k, k-n)
		case known[k] > 0:
		case k%2 == 0:
			known[k] = min(k-n, 1+stepsTo(k/2))
		default:
			known[k] = 1 + min(stepsTo(k-1), stepsTo(k+1))
		}
		return known[k]
	}
	return stepsTo(k), nil
}

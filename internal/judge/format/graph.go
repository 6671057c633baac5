package format

import (
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/internal/message"
)

// Connected makes edges join all their nodes, whichever way they point.
func Connected(shape Shape) Shape {
	return ruled(shape, "Connected", "Edges", []kind{edges}, func(p *part) { p.connected = true })
}

// Acyclic makes edges, which point from their first node, form no cycle.
func Acyclic(shape Shape) Shape {
	return ruled(shape, "Acyclic", "Edges", []kind{edges}, func(p *part) { p.acyclic = true })
}

// Simple allows at most one edge between two nodes, whichever way it points.
func Simple(shape Shape) Shape {
	return ruled(shape, "Simple", "Edges", []kind{edges}, func(p *part) { p.key, p.undirected = []int{0, 1}, true })
}

// A figure is a graph that random edges do not make. Its edges lead away from node 1.
type figure int

const (
	noFigure      figure = iota
	path                 // through the nodes in their order
	scrambledPath        // from the first node to the last, through the others in any order
	star
	sparse // a deep tree, and a few more edges
)

func (p *part) nodes(numbers []int) int { return p.cells[0].high.at(numbers, nil) }

// firstFreeColumn is the first that is drawn with no regard to other rows.
func (p *part) firstFreeColumn() int {
	if p.kind == edges {
		return 2
	}
	return 0
}

func (p *part) hasDistinctEnds() bool { return p.kind == edges && slices.Equal(p.key, []int{0, 1}) }

// edgeCount returns a number of edges near count that suits the rules and the figure.
func (p *part) edgeCount(count int, how plan, numbers []int) int {
	n := min(p.nodes(numbers), maxCells)
	switch {
	case how.figure == sparse:
		count = n - 1 + n/4
	case how.figure != noFigure:
		count = n - 1
	case p.connected:
		count = max(count, n-1)
	}
	switch {
	case p.hasDistinctEnds() && (p.undirected || p.acyclic):
		return min(count, n*(n-1)/2)
	case p.hasDistinctEnds(), p.hasRules() && n < 2:
		return min(count, n*(n-1))
	}
	return count
}

// drawEnds fills the first two columns of t: a tree, if the rules or the figure
// call for one, and then random edges.
func (p *part) drawEnds(random *rand.Rand, how plan, n int, t Table) {
	if n < 2 || t.Rows == 0 {
		return
	}
	if how.figure != noFigure || n > maxCells {
		n = min(n, t.Rows+1)
	}
	// Nodes are drawn by their place in a hidden order, which a tree and a DAG follow.
	labels := random.Perm(n)
	if how.figure != noFigure {
		slices.Sort(labels)
	}
	if inner := labels[1 : n-1]; how.figure == scrambledPath || how.figure == sparse {
		random.Shuffle(len(inner), func(i, j int) { inner[i], inner[j] = inner[j], inner[i] })
	}
	// A node's parent is among so many before it. Few make a deep tree.
	reach := [...]int{noFigure: 1 + random.IntN(n), path: 1, scrambledPath: 1, star: 1, sparse: 8}[how.figure]
	taken, tries := map[string]bool{}, triesPerItem*(t.Rows+2)
	for r := 0; r < t.Rows; tries-- {
		from, to := random.IntN(n), random.IntN(n-1)
		switch {
		case r < n-1 && how.figure == star:
			from, to = 0, r+1
		case r < n-1 && (p.connected || how.figure != noFigure):
			from, to = r-random.IntN(min(reach, r+1)), r+1
		case to >= from:
			to++
		case p.acyclic:
			from, to = to, from
		}
		if p.connected && !p.acyclic && how.figure != path && random.IntN(2) == 0 {
			from, to = to, from
		}
		row := t.row(r)
		if row[0], row[1] = labels[from]+1, labels[to]+1; p.hasDistinctEnds() {
			if taken[p.keyOf(row)] && tries > 0 {
				continue
			}
			taken[p.keyOf(row)] = true
		}
		r++
	}
	if how.figure != path {
		random.Shuffle(t.Rows, func(i, j int) {
			a, b := t.row(i), t.row(j)
			a[0], a[1], b[0], b[1] = b[0], b[1], a[0], a[1]
		})
	}
}

func (p *part) breachOfGraph(q Question, t Table) *message.Message {
	n := p.nodes(q.Numbers)
	if (p.connected || p.acyclic) && n > maxCells {
		return message.New("a graph may have %d nodes at most", "그래프의 노드는 최대 %d개입니다", maxCells)
	}
	if p.connected {
		groups := newGroups(n)
		for r := range t.Rows {
			groups.merge(t.at(r, 0), t.at(r, 1))
		}
		for node := 2; node <= n; node++ {
			if groups.leader(node) != groups.leader(1) {
				return message.New("no path joins nodes 1 and %d; expected edges that connect all nodes",
					"1번 노드와 %d번 노드가 이어져 있지 않습니다. 간선이 모든 노드를 연결해야 합니다", node)
			}
		}
	}
	if p.acyclic {
		if node := nodeAfterCycle(n, t); node > 0 {
			return message.New("a cycle leads to node %d; expected edges that form none", "%d번 노드로 이어지는 사이클이 있습니다. 간선에 사이클이 없어야 합니다", node)
		}
	}
	return nil
}

// groups is a union-find of the nodes from 1.
type groups []int

func newGroups(n int) groups {
	g := make(groups, max(n, 0)+1)
	for node := range g {
		g[node] = node
	}
	return g
}

func (g groups) leader(node int) int {
	for g[node] != node {
		g[node], node = g[g[node]], g[g[node]]
	}
	return node
}

// merge puts a's group under b's leader.
func (g groups) merge(a, b int) { g[g.leader(a)] = g.leader(b) }

func neighbours(n int, t Table) [][]int {
	next := make([][]int, max(n, 0)+1)
	for r := range t.Rows {
		from, to := t.at(r, 0), t.at(r, 1)
		next[from] = append(next[from], to)
		next[to] = append(next[to], from)
	}
	return next
}

// nodeAfterCycle returns a node that no topological order can place, or 0.
func nodeAfterCycle(n int, t Table) int {
	// The edges from a node are a linked list of rows, counted from 1.
	waiting, last, earlier := make([]int, max(n, 0)+1), make([]int32, max(n, 0)+1), make([]int32, t.Rows+1)
	for r := range t.Rows {
		waiting[t.at(r, 1)]++
		earlier[r+1], last[t.at(r, 0)] = last[t.at(r, 0)], int32(r+1)
	}
	var ready []int
	for node, count := range waiting {
		if count == 0 {
			ready = append(ready, node)
		}
	}
	for i := 0; i < len(ready); i++ {
		for edge := last[ready[i]]; edge > 0; edge = earlier[edge] {
			to := t.at(int(edge)-1, 1)
			if waiting[to]--; waiting[to] == 0 {
				ready = append(ready, to)
			}
		}
	}
	return max(slices.IndexFunc(waiting, func(count int) bool { return count > 0 }), 0)
}

// farthestApart returns how many edges lie between two nodes that are far apart: at
// least half as many as between any two, and in a tree exactly as many.
func farthestApart(n int, t Table) (most int) {
	next := neighbours(n, t)
	search := func(start int, depth []int) (last int) {
		depth[start] = 1
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			last = queue[0]
			for _, to := range next[last] {
				if depth[to] == 0 {
					depth[to], queue = depth[last]+1, append(queue, to)
				}
			}
		}
		return last
	}
	first, second := make([]int, len(next)), make([]int, len(next))
	for node := range next {
		if first[node] == 0 {
			most = max(most, second[search(search(node, first), second)]-1)
		}
	}
	return most
}

// contracted returns the best question less the nodes after start and up to end,
// each merged into a neighbour, which leaves a tree a tree and a graph connected.
func (s *shrinker) contracted(p *part, slot, start, end int) Question {
	t, groups := s.best.Tables[p.table], newGroups(s.best.Numbers[slot])
	goes := func(node int) bool { return start < groups.leader(node) && groups.leader(node) <= end }
	for r := range t.Rows {
		if a, b := t.at(r, 0), t.at(r, 1); goes(a) {
			groups.merge(a, b)
		} else if goes(b) {
			groups.merge(b, a)
		}
	}
	renumber := func(node int) int {
		if node = groups.leader(node); node > end {
			return node - (end - start)
		}
		return node
	}
	kept, taken := Table{Columns: t.Columns}, map[string]bool{}
	for r := range t.Rows {
		row := append([]int{renumber(t.at(r, 0)), renumber(t.at(r, 1))}, t.row(r)[2:]...)
		if row[0] != row[1] && (p.key == nil || !taken[p.keyOf(row)]) {
			kept.Rows, kept.Cells, taken[p.keyOf(row)] = kept.Rows+1, append(kept.Cells, row...), true
		}
	}
	q := s.without(slot, start, end).withTable(p.table, kept)
	for other, node := range s.best.Numbers {
		if s.isNode(other, p) && node >= 0 {
			q = q.withNumber(other, renumber(node))
		}
	}
	if p.rows.isName && !p.rows.is(slot) {
		q = q.withNumber(p.rows.uses[0], kept.Rows)
	}
	return q
}

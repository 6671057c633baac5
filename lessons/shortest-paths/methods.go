package shortestpaths

import (
	"container/heap"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Each method counts its comparisons of two distances, and returns the distances by node.

func leaving(n int, edges [][3]int) [][][3]int {
	lists := make([][][3]int, n+1)
	for _, e := range edges {
		lists[e[0]] = append(lists[e[0]], e)
	}
	return lists
}

func relax(dist []int, e [3]int) (isLowered bool) {
	kit.Count(1)
	if isLowered = dist[e[0]]+e[2] < dist[e[1]]; isLowered {
		dist[e[1]] = dist[e[0]] + e[2]
	}
	return isLowered
}

func byRounds(n, source int, edges [][3]int) []int {
	dist := onlyTheSource(n, source)
	for hasChanged := true; hasChanged; {
		hasChanged = false
		for _, e := range edges {
			hasChanged = relax(dist, e) || hasChanged
		}
	}
	return dist
}

func byScanning(n, source int, edges [][3]int) []int {
	dist, lists := onlyTheSource(n, source), leaving(n, edges)
	for open := kit.Span(1, n); len(open) > 0; {
		u := slices.MinFunc(open, func(a, b int) int { return dist[a] - dist[b] })
		kit.Count(len(open) - 1)
		open = slices.DeleteFunc(open, func(v int) bool { return v == u })
		for _, e := range lists[u] {
			relax(dist, e)
		}
	}
	return dist
}

// byHeap also returns the node before each on its shortest path, or 0.
func byHeap(n, source int, edges [][3]int) (dist, from []int) {
	dist, from = onlyTheSource(n, source), make([]int, n+1)
	lists := leaving(n, edges)
	for waiting := &(arrivals{{0, source}}); waiting.Len() > 0; {
		at := heap.Pop(waiting).(arrival)
		if kit.Count(1); at.distance > dist[at.node] {
			continue
		}
		for _, e := range lists[at.node] {
			if relax(dist, e) {
				from[e[1]] = at.node
				heap.Push(waiting, arrival{dist[e[1]], e[1]})
			}
		}
	}
	return dist, from
}

type arrivals []arrival

func (a arrivals) Len() int      { return len(a) }
func (a arrivals) Swap(i, j int) { a[i], a[j] = a[j], a[i] }
func (a *arrivals) Push(x any)   { *a = append(*a, x.(arrival)) }

func (a arrivals) Less(i, j int) bool {
	kit.Count(1)
	return a[i].compare(a[j]) < 0
}

func (a *arrivals) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}

// roads gives each node three edges: to the next ones below it, or one there and two anywhere.
func roads(n int, isLong bool) (edges [][3]int) {
	random := rand.New(rand.NewPCG(26, uint64(n)))
	for u := 1; u <= n; u++ {
		for step := 1; step <= 3; step++ {
			v := max(u-step, 1)
			if !isLong && step > 1 {
				v = 1 + random.IntN(n)
			}
			edges = append(edges, [3]int{u, v, 1 + random.IntN(10)})
		}
	}
	return edges
}

// Work charts the three methods on a graph whose shortest paths have many edges, or few.
var Work = lesson.Figure{Name: "shortest-work", Title: "거리를 비교한 횟수", Draw: func(f *kit.Frame) {
	isLong, most := f.Choice("그래프", "길게 이어진 길", "무작위") == 0, f.Int("정점 수", 500, 10, 800)
	var sizes []int
	for fifth := 1; fifth <= 5; fifth++ {
		sizes = append(sizes, most*fifth/5)
	}
	f.Growth("정점 V개, 간선 3V개", "V", sizes).Log(f.Switch("로그 눈금", true)).
		Add("모든 간선 반복", func(n int) { byRounds(n, n, roads(n, isLong)) }).
		Add("다익스트라(배열)", func(n int) { byScanning(n, n, roads(n, isLong)) }).
		Add("다익스트라(힙)", func(n int) { byHeap(n, n, roads(n, isLong)) })
}}

package algo

import (
	"container/heap"
	"slices"
)

// Unreachable is the distance to a node that no path leads to.
const Unreachable = -1

const (
	maxListedNodes = 10_000_000
	maxEdgeWeight  = 1_000_000_000
)

// ShortestDistances returns the distances from source to the nodes 1 to n, in that
// order, by Dijkstra's method. An edge is its start, its end and a weight from 0
// to 10^9, and n is at most 10^7. The complexity is O(n + edges × log edges).
func ShortestDistances(n, source int, edges [][3]int) ([]int, error) {
	if err := inRange("n", n, 1, maxListedNodes); err != nil {
		return nil, err
	}
	if err := inRange("the source", source, 1, n); err != nil {
		return nil, err
	}
	leaving := make([][]arrival, n+1)
	for _, e := range edges {
		if err := checkWeightedEdge(n, e, 0); err != nil {
			return nil, err
		}
		leaving[e[0]] = append(leaving[e[0]], arrival{e[1], e[2]})
	}

	distances := slices.Repeat([]int{Unreachable}, n+1)
	distances[source] = 0
	for waiting := &(arrivals{{source, 0}}); waiting.Len() > 0; {
		at := heap.Pop(waiting).(arrival)
		if at.distance > distances[at.node] { // a shorter way was found since
			continue
		}
		for _, edge := range leaving[at.node] {
			if distance := at.distance + edge.distance; distances[edge.node] == Unreachable || distance < distances[edge.node] {
				distances[edge.node] = distance
				heap.Push(waiting, arrival{edge.node, distance})
			}
		}
	}
	return distances[1:], nil
}

type arrival struct{ node, distance int }

// arrivals is a heap with the nearest first.
type arrivals []arrival

func (a arrivals) Len() int           { return len(a) }
func (a arrivals) Less(i, j int) bool { return a[i].distance < a[j].distance }
func (a arrivals) Swap(i, j int)      { a[i], a[j] = a[j], a[i] }
func (a *arrivals) Push(x any)        { *a = append(*a, x.(arrival)) }

func (a *arrivals) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}

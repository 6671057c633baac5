package algo

import (
	"errors"
	"fmt"
	"slices"
)

// TopologicalOrder lists the nodes 1 to n so that the first of each edge comes before
// its second. The edges must form no cycle, and n is at most 10^7. The complexity is
// O(n + edges).
func TopologicalOrder(n int, edges [][2]int) ([]int, error) {
	return inTopologicalOrder(n, edges, func(_, _ int) {})
}

// EarliestFinish returns the earliest time at which the job goal is done. Jobs count
// from 1, any number run at once, and the first of each rule must end before its second
// starts. The complexity is O(jobs + rules).
func EarliestFinish(durations []int, rules [][2]int, goal int) (int, error) {
	if err := inRange("the goal", goal, 1, len(durations)); err != nil {
		return 0, err
	}
	starts := make([]int, len(durations)+1)
	_, err := inTopologicalOrder(len(durations), rules, func(from, to int) {
		starts[to] = max(starts[to], starts[from]+durations[from-1])
	})
	if err != nil {
		return 0, err
	}
	return starts[goal] + durations[goal-1], nil
}

// inTopologicalOrder calls follow with each edge, after all the edges into its start.
func inTopologicalOrder(n int, edges [][2]int, follow func(from, to int)) ([]int, error) {
	if err := inRange("n", n, 1, maxListedNodes); err != nil {
		return nil, err
	}
	// The edges from a node lead to targets[first[node]:first[node+1]].
	first, targets, waiting := make([]int32, n+2), make([]int32, len(edges)), make([]int32, n+1)
	for _, e := range edges {
		if min(e[0], e[1]) < 1 || max(e[0], e[1]) > n {
			return nil, fmt.Errorf("algo: an edge is %v, want two nodes from 1 to %d", e, n)
		}
		first[e[0]]++
		waiting[e[1]]++
	}
	for node := range n + 1 {
		first[node+1] += first[node]
	}
	for _, e := range slices.Backward(edges) {
		first[e[0]]--
		targets[first[e[0]]] = int32(e[1])
	}
	order := make([]int, 0, n)
	for node := 1; node <= n; node++ {
		if waiting[node] == 0 {
			order = append(order, node)
		}
	}
	for done := 0; done < len(order); done++ {
		from := order[done]
		for _, target := range targets[first[from]:first[from+1]] {
			to := int(target)
			follow(from, to)
			if waiting[to]--; waiting[to] == 0 {
				order = append(order, to)
			}
		}
	}
	if len(order) < n {
		return nil, errors.New("algo: the edges form a cycle, want none")
	}
	return order, nil
}

package p1697

// seekRecursively searches breadth first, with a call where others have a loop.
func seekRecursively(n, k int) int {
	seconds := map[int]int{n: 0}
	var visit func(queue []int) int
	visit = func(queue []int) int {
		at := queue[0]
		if at == k {
			return seconds[k]
		}
		for _, next := range []int{at - 1, at + 1, 2 * at} {
			if _, seen := seconds[next]; !seen && next >= 0 && next <= 100_000 {
				seconds[next] = seconds[at] + 1
				queue = append(queue, next)
			}
		}
		return visit(queue[1:])
	}
	return visit([]int{n})
}

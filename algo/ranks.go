package algo

type rank struct{ size, number int }

// A rankHeap, for container/heap, has the largest size on top, and in a tie the lowest number.
type rankHeap []rank

func (h rankHeap) Len() int      { return len(h) }
func (h rankHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *rankHeap) Push(x any)   { *h = append(*h, x.(rank)) }

func (h rankHeap) Less(i, j int) bool {
	return h[i].size > h[j].size || h[i].size == h[j].size && h[i].number < h[j].number
}

func (h *rankHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

package heaps

import "github.com/algonote/algonote/kit"

// A heap is that of solutions/1715/own-heap. It counts each comparison as a unit
// of work, and tells its watcher, if it has one, of each swap.
type heap struct {
	values  []int
	swapped func(from, to int)
}

func (h *heap) less(i, j int) bool {
	kit.Count(1)
	return h.values[i] < h.values[j]
}

func (h *heap) swap(from, to int) {
	if h.values[from], h.values[to] = h.values[to], h.values[from]; h.swapped != nil {
		h.swapped(from, to)
	}
}

func (h *heap) push(x int) {
	h.values = append(h.values, x)
	h.raiseLast()
}

func (h *heap) raiseLast() {
	for i := len(h.values) - 1; i > 0 && h.less(i, (i-1)/2); i = (i - 1) / 2 {
		h.swap(i, (i-1)/2)
	}
}

func (h *heap) pop() int {
	least := h.takeRoot()
	h.lowerRoot()
	return least
}

// takeRoot moves the last value into its place.
func (h *heap) takeRoot() int {
	least, last := h.values[0], len(h.values)-1
	h.values[0], h.values = h.values[last], h.values[:last]
	return least
}

func (h *heap) lowerRoot() {
	for i, child := 0, 1; child < len(h.values); i, child = child, 2*child+1 {
		if child+1 < len(h.values) && h.less(child+1, child) {
			child++
		}
		if !h.less(child, i) {
			return
		}
		h.swap(i, child)
	}
}

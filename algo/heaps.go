package algo

import (
	"fmt"
	"math"
)

// AbsoluteHeapPops inserts each command other than 0. For each 0 it removes and
// returns the value nearest to 0, the negative one in a tie, or 0 if none is left.
// A value is within ±(2^31 − 1). The complexity is O(commands × log commands).
func AbsoluteHeapPops(commands []int) (popped []int, err error) {
	var keys keyHeap // −1, 1, −2, 2 … as 1, 2, 3, 4 …
	for _, x := range commands {
		switch {
		case x < -math.MaxInt32 || x > math.MaxInt32:
			return nil, inRange("a value", x, -math.MaxInt32, math.MaxInt32)
		case x != 0:
			keys.push(max(2*x, -2*x-1))
		case len(keys) == 0:
			popped = append(popped, 0)
		default:
			key := keys.pop()
			popped = append(popped, key>>1^-(key&1))
		}
	}
	return popped, nil
}

// A keyHeap has no key below its parent, which for index i is at (i−1)/2.
type keyHeap []int

func (h *keyHeap) push(key int) {
	keys := append(*h, key)
	for i := len(keys) - 1; i > 0 && keys[i] < keys[(i-1)/2]; i = (i - 1) / 2 {
		keys[i], keys[(i-1)/2] = keys[(i-1)/2], keys[i]
	}
	*h = keys
}

func (h *keyHeap) pop() int {
	keys, last := *h, len(*h)-1
	least := keys[0]
	keys[0] = keys[last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && keys[child+1] < keys[child] {
			child++
		}
		if keys[i] <= keys[child] {
			break
		}
		keys[i], keys[child] = keys[child], keys[i]
	}
	*h = keys[:last]
	return least
}

// LeastMergeCost returns the least cost of merging piles two at a time into one, if
// a merge costs the size of its result. A size is from 0 to 10^9. The complexity is
// O(piles): merged piles come in rising order, so two queues do a heap's work.
func LeastMergeCost(sizes []int) (cost int, err error) {
	given, merged := make([]uint64, len(sizes)), make([]uint64, 0, len(sizes))
	for i, size := range sizes {
		if err := inRange("a size", size, 0, 1e9); err != nil {
			return 0, err
		}
		given[i] = uint64(size)
	}
	sortPackedKeys(given)
	takeSmallest := func() (size uint64) {
		if len(merged) == 0 || len(given) > 0 && given[0] < merged[0] {
			size, given = given[0], given[1:]
		} else {
			size, merged = merged[0], merged[1:]
		}
		return size
	}
	for range len(sizes) - 1 {
		size := takeSmallest() + takeSmallest()
		cost, merged = cost+int(size), append(merged, size)
	}
	return cost, nil
}

// FewestRooms returns how many rooms the classes need. Each is a start and an end,
// with 0 ≤ start < end, and may start as another ends. The complexity is O(classes).
func FewestRooms(classes [][2]int) (rooms int, err error) {
	starts, ends := make([]uint64, len(classes)), make([]uint64, len(classes))
	for i, c := range classes {
		if c[0] < 0 || c[0] >= c[1] {
			return 0, fmt.Errorf("algo: a class is %v, want 0 ≤ start < end", c)
		}
		starts[i], ends[i] = uint64(c[0]), uint64(c[1])
	}
	sortPackedKeys(starts)
	sortPackedKeys(ends)
	for _, start := range starts {
		if ends[0] <= start {
			ends = ends[1:]
		} else {
			rooms++
		}
	}
	return rooms, nil
}

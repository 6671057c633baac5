package algo

import "slices"

// sortPackedKeys sorts keys in place, in O(keys) by radix sort. A caller packs
// several sort keys into one, the most important in the highest bits.
func sortPackedKeys(keys []uint64) {
	const digitBits, digits = 11, 1 << 11
	if len(keys) < digits {
		slices.Sort(keys)
		return
	}
	var varying uint64
	for _, key := range keys {
		varying |= key ^ keys[0]
	}
	from, to := keys, make([]uint64, len(keys))
	for shift := 0; shift < 64; shift += digitBits {
		if varying>>shift%digits == 0 {
			continue
		}
		var next [digits]int
		for _, key := range from {
			next[key>>shift%digits]++
		}
		place := 0
		for digit, count := range next {
			next[digit], place = place, place+count
		}
		for _, key := range from {
			digit := key >> shift % digits
			to[next[digit]] = key
			next[digit]++
		}
		from, to = to, from
	}
	copy(keys, from)
}

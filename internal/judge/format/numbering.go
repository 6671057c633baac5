package format

import "hash/maphash"

// hashSeed decides only where a numbering keeps a thing, never its number.
var hashSeed = maphash.MakeSeed()

// A numbering remembers the numbers of different things, which its caller
// keeps. It is a hash table of 8 bytes a slot, several times as quick to fill as a map.
type numbering struct {
	slots []numberedSlot
	count int
}

type numberedSlot struct{ hash, numberPlusOne uint32 }

// of returns the number of an earlier thing that is the same, or else gives this one the number next.
func (n *numbering) of(hash uint64, next int, isSame func(earlier int) bool) int {
	n.reserve(n.count + 1)
	mask := uint32(len(n.slots) - 1)
	for at := uint32(hash); ; at++ {
		switch slot := &n.slots[at&mask]; {
		case slot.numberPlusOne == 0:
			n.count++
			*slot = numberedSlot{uint32(hash), uint32(next + 1)}
			return next
		case slot.hash == uint32(hash) && isSame(int(slot.numberPlusOne-1)):
			return int(slot.numberPlusOne - 1)
		}
	}
}

// reserve makes room for count things, with half of the slots left empty.
func (n *numbering) reserve(count int) {
	if 2*count <= len(n.slots) {
		return
	}
	old, size := n.slots, 8
	for size < 2*count {
		size *= 2
	}
	n.slots = make([]numberedSlot, size)
	for _, slot := range old {
		if slot.numberPlusOne != 0 {
			at := int(slot.hash) & (size - 1)
			for n.slots[at].numberPlusOne != 0 {
				at = (at + 1) & (size - 1)
			}
			n.slots[at] = slot
		}
	}
}

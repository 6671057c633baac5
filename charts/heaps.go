package charts

import (
	"github.com/algonote/algonote/lessons/heaps"
)

// HeapPiles lets the reader merge piles of cards, and draws the merges as a tree.
func HeapPiles() { heaps.Piles.Show() }

// HeapRepair lets the reader mend a heap whose root has been taken.
func HeapRepair() { heaps.Repair.Show() }

// HeapPlayer pushes and pops, in the tree and in its array.
func HeapPlayer() { heaps.Player.Show() }

// HeapWork charts the comparisons of merging piles by scanning and with a heap.
func HeapWork() { heaps.Work.Show() }

// HeapRooms gives classes their rooms with a heap of finishing times.
func HeapRooms() { heaps.Rooms.Show() }

package search2048

import (
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"
)

func collidingHash([]byte) uint64 { return 7 }

func spreadHash(cells []byte) uint64 { return uint64(crc32.ChecksumIEEE(cells)) }

func TestTableTellsCollidingLayoutsApart(t *testing.T) {
	seen := table{hash: collidingHash, maxChunks: 1, maxSlots: 8}
	stored := []byte{1, 2, lineEnd, 3, lineEnd}
	hash := seen.hashOf(stored)
	seen.remember(stored, hash, -4)
	for reach := -6; reach <= 2; reach++ {
		if got := seen.fellShort(stored, hash, reach); got != (reach <= -4) {
			t.Errorf("fellShort at reach %d = %v, after remembering -4", reach, got)
		}
	}
	for _, other := range [][]byte{stored[:3], {1, lineEnd, 2, 3, lineEnd}, append(stored, 1, lineEnd)} {
		if seen.fellShort(other, hash, -4) {
			t.Errorf("%v was taken for %v", other, stored)
		}
	}
}

func TestFullTableStartsAfresh(t *testing.T) {
	for _, size := range []int{2, maxCells} { // one fills the slots, the other the chunks
		seen := table{hash: spreadHash, maxChunks: 2, maxSlots: 2048}
		cells := make([]byte, size)
		for i := range 5000 {
			cells[0], cells[1] = byte(i), byte(i>>8)
			hash := seen.hashOf(cells)
			known := seen.fellShort(cells, hash, 0)
			seen.remember(cells, hash, 0)
			if known || !seen.fellShort(cells, hash, 0) || len(seen.chunks) > 2 || len(seen.slots) > 2048 {
				t.Fatalf("entry %d of size %d: known before %v, %d chunks, %d slots", i, size, known, len(seen.chunks), len(seen.slots))
			}
		}
	}
}

// searchWith runs a search on a table of the caller's choosing.
func searchWith(t *testing.T, seen table, board [][]int, moves int) Result {
	s := search{ctx: t.Context(), seen: &seen}
	result, _ := s.run(board, moves)
	return result
}

func TestCollidingHashAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for i := range 60 {
		board := randomBoard(random, 3+i%3)
		got := searchWith(t, table{hash: collidingHash, maxChunks: 1, maxSlots: 512}, board, 7)
		if want := bestOfAllPlays(board, 7); got.Best != want {
			t.Fatalf("%v: got %d, want %d", board, got.Best, want)
		}
	}
}

func TestTableChangesOnlyTheWork(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	// This hash is new on every call, so its table never finds anything.
	var calls uint64
	forgetfulHash := func([]byte) uint64 { calls++; return calls }
	var nodesWith, nodesWithout int
	for i := range 2000 {
		board, moves := randomBoard(random, 2+i%6), 8+i%5
		want := searchWith(t, table{hash: forgetfulHash, maxChunks: 1, maxSlots: 2}, board, moves)
		got, _ := Run(t.Context(), board, moves, nil)
		colliding := searchWith(t, table{hash: collidingHash, maxChunks: maxChunks, maxSlots: maxSlots}, board, moves)
		cramped := searchWith(t, table{hash: spreadHash, maxChunks: 1, maxSlots: 16}, board, moves)
		for _, result := range []Result{got, colliding, cramped} {
			if result.Best != want.Best || !slices.Equal(result.Moves, want.Moves) {
				t.Fatalf("%v in %d moves: got %+v, want %+v", board, moves, result, want)
			}
		}
		if colliding.Nodes != got.Nodes {
			t.Fatalf("%v in %d moves: collisions changed %d nodes to %d", board, moves, got.Nodes, colliding.Nodes)
		}
		nodesWith, nodesWithout = nodesWith+got.Nodes, nodesWithout+want.Nodes
	}
	if nodesWith >= nodesWithout {
		t.Errorf("%d nodes with the table and %d without, want a saving", nodesWith, nodesWithout)
	}
}

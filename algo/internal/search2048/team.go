package search2048

import (
	"errors"
	"math"
	"sync"
	"sync/atomic"
)

const (
	// A few milliseconds. A shorter search loses more by waking another core than it gains.
	nodesWorthSharing = 3000

	// A part is a node this deep, or as deep as leaves it smallestPart moves.
	deepestPart, smallestPart = 8, 5

	shardBits = 4
)

var errBeaten = errors.New("an earlier part made the goal")

// A team shares one round. Each member walks the top of the tree in the same
// order, and goes below the shared depth only at the nodes that it claims. Of
// those parts that make the goal the earliest counts, so the moves are those
// that one core finds, however the members are scheduled.
type team struct {
	depth   int
	claimed atomic.Int64 // every part up to this one is taken, or known to fail
	won     atomic.Int64 // the earliest part that made the goal

	winning sync.Mutex
	path    []Direction
}

func (s *search) shareRound(rows, columns *layout) []Direction {
	if _, isShared := s.seen.(*sharedTable); !isShared {
		s.seen = newSharedTable()
	}
	t := &team{depth: min(max(s.round-smallestPart, 1), deepestPart)}
	t.claimed.Store(-1)
	t.won.Store(math.MaxInt64)
	work := func() {
		member := search{ctx: s.ctx, seen: s.seen, team: t, goal: s.goal, round: s.round, steps: make([]step, s.round)}
		member.sizes = make([]subtreeSizes, s.round+1)
		if path := member.tryRound(rows, columns); path != nil {
			t.win(member.part, path)
		}
	}
	var others sync.WaitGroup
	for range s.cores - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	return t.path
}

// claim reports whether the part that s has reached is its to search.
func (t *team) claim(s *search) bool {
	// Parts are numbered in the order of the walk.
	s.part = bit(s.columnsFirst)
	for k := s.round - 1; k >= s.round-t.depth; k-- {
		s.part = 4*s.part + 2*int64(s.steps[k].wall) + bit(!s.steps[k].across)
	}
	if t.isBeaten(s) {
		s.err = errBeaten
		return false
	}
	for {
		last := t.claimed.Load()
		if s.part <= last {
			return false
		}
		if t.claimed.CompareAndSwap(last, s.part) {
			return true
		}
	}
}

func (t *team) isBeaten(s *search) bool { return t.won.Load() < s.part }

func (t *team) win(part int64, path []Direction) {
	t.winning.Lock()
	defer t.winning.Unlock()
	if part < t.won.Load() {
		t.won.Store(part)
		t.path = path
	}
}

func bit(isSet bool) int64 {
	if isSet {
		return 1
	}
	return 0
}

// subtreeSizes are those of the nodes at one depth.
type subtreeSizes struct{ all, large int }

func (z *subtreeSizes) add(nodes int) {
	z.all++
	if nodes >= worthRemembering {
		z.large++
	}
}

// areWorthALock is false near the leaves, where the table seldom knows a layout.
func (z *subtreeSizes) areWorthALock() bool { return 8*z.large >= z.all }

// A sharedTable is in shards, so that two cores seldom want the same lock.
type sharedTable [1 << shardBits]shard

type shard struct {
	sync.Mutex
	*table
	_ [48]byte // keeps each lock on a cache line of its own
}

func newSharedTable() *sharedTable {
	shared := new(sharedTable)
	for i := range shared {
		shared[i].table = newTable(len(shared))
	}
	return shared
}

func (t *sharedTable) hashOf(cells []byte) uint32 { return t[0].hashOf(cells) }

// lock picks by the bits under the top one, as a table's slots go by the lowest.
func (t *sharedTable) lock(hash uint32) *shard {
	s := &t[hash<<1>>(32-shardBits)]
	s.Lock()
	return s
}

func (t *sharedTable) fellShort(cells []byte, hash uint32, reach int) bool {
	s := t.lock(hash)
	defer s.Unlock()
	return s.fellShort(cells, hash, reach)
}

func (t *sharedTable) remember(cells []byte, hash uint32, reach int) {
	s := t.lock(hash)
	defer s.Unlock()
	s.remember(cells, hash, reach)
}

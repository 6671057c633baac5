package algo

import (
	"sync"
	"sync/atomic"
)

const (
	windowTerms = 6
	tabledTerms = 1 << 20
	termsAtOnce = 1 << 10 // the table grows in blocks of this size

	// A long jump is read in base 2^digitBits. Ten digits cover 10^18.
	digitBits   = 6
	digitPlaces = 10
)

// A recurrence is a sequence modulo M in which every term after the first few
// is a weighted sum of the six before it. It is safe for concurrent use, and
// does no work until it is asked.
type recurrence struct {
	first   []uint32   // a(0), a(1), ...: at least one window of them
	weights termWindow // of a(n-6), ..., a(n-1)

	table   *termTable
	known   atomic.Int64 // table[:known] is filled and never changes
	growing sync.Mutex

	jumps     *jumpTable
	jumpsOnce sync.Once
}

// A termTable is large, but costs only the pages that are written.
type termTable [tabledTerms]uint32

// A termWindow holds consecutive terms, or a weight for each.
type termWindow [windowTerms]uint32

// A jumpMatrix takes a window to a later one.
type jumpMatrix [windowTerms]termWindow

// A jumpTable holds at [p][d] the matrix that jumps d·2^(p·digitBits) terms.
type jumpTable [digitPlaces][1 << digitBits]jumpMatrix

// term returns a(n) for n from 0 to 2^60 - 1.
func (r *recurrence) term(n int) int {
	if int64(n) >= r.known.Load() {
		if n >= tabledTerms {
			return r.farTerm(n)
		}
		r.growTable(n)
	}
	return int(r.table[n])
}

// growTable fills the table to the end of the block that holds n.
func (r *recurrence) growTable(n int) {
	r.growing.Lock()
	defer r.growing.Unlock()
	next := int(r.known.Load())
	if next == 0 {
		next = copy(r.table[:], r.first)
	}
	for last := n | (termsAtOnce - 1); next <= last; next++ {
		r.table[next] = r.weights.dot((*termWindow)(r.table[next-windowTerms:]))
	}
	r.known.Store(int64(next))
}

// farTerm jumps from the first terms to a(n), with one matrix for each digit
// of the distance.
func (r *recurrence) farTerm(n int) int {
	r.jumpsOnce.Do(func() { r.jumps = newJumpTable(r.weights) })
	window := termWindow(r.first[len(r.first)-windowTerms:])
	distance := n - (len(r.first) - 1)
	for place := 0; distance > 0; place++ {
		window = r.jumps[place][distance%(1<<digitBits)].apply(&window)
		distance >>= digitBits
	}
	return int(window[windowTerms-1])
}

func newJumpTable(weights termWindow) *jumpTable {
	var stay, step jumpMatrix
	for i := range windowTerms {
		stay[i][i] = 1
	}
	copy(step[:], stay[1:])
	step[windowTerms-1] = weights

	jumps := new(jumpTable)
	for place := range jumps {
		power, columns := stay, step.transposed()
		for digit := range jumps[place] {
			jumps[place][digit] = power
			for i := range power {
				power[i] = columns.apply(&power[i]) // row i of power·step
			}
		}
		step = power
	}
	return jumps
}

func (m *jumpMatrix) transposed() (columns jumpMatrix) {
	for i, row := range m {
		for j, entry := range row {
			columns[j][i] = entry
		}
	}
	return columns
}

func (m *jumpMatrix) apply(window *termWindow) (later termWindow) {
	for i := range m {
		later[i] = m[i].dot(window)
	}
	return later
}

// dot needs one modulus only, because 64 bits hold 18 products below M².
func (w *termWindow) dot(v *termWindow) uint32 {
	return uint32((uint64(w[0])*uint64(v[0]) + uint64(w[1])*uint64(v[1]) +
		uint64(w[2])*uint64(v[2]) + uint64(w[3])*uint64(v[3]) +
		uint64(w[4])*uint64(v[4]) + uint64(w[5])*uint64(v[5])) % M)
}

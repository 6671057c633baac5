package search2048

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
)

const (
	chunkBits = 16
	chunkSize = 1 << chunkBits

	// An entry is its reach, its size in two bytes, and its cells.
	headerSize = 3
)

// A memory is a table, or several that cores share.
type memory interface {
	hashOf(cells []byte) uint32
	fellShort(cells []byte, hash uint32, reach int) bool
	remember(cells []byte, hash uint32, reach int)
}

// A table remembers layouts that fell short of a goal. The hash only says where
// to look: an entry counts when all of its cells match.
//
// A layout that cannot make exponent g in k moves cannot make g+1 in k+1, since
// that needs a g a move earlier. Goals only rise, so an entry needs to keep
// only k-g, its reach.
type table struct {
	hash      func([]byte) uint64
	maxChunks int
	maxSlots  int

	slots   []slot // open addressing, at most half full
	entries int
	chunks  [][]byte // allocated one by one and never copied
	current int      // the chunk being filled
}

// newTable returns one of several tables that together keep to the limits.
func newTable(tables int) *table {
	seed := maphash.MakeSeed()
	hash := func(cells []byte) uint64 { return maphash.Bytes(seed, cells) }
	return &table{hash: hash, maxChunks: maxChunks / tables, maxSlots: maxSlots / tables}
}

// A slot is empty when its hash is zero.
type slot struct{ hash, address uint32 }

func (t *table) hashOf(cells []byte) uint32 { return uint32(t.hash(cells)) | 1<<31 }

// find returns the entry for cells, which starts with its reach, or nil.
func (t *table) find(cells []byte, hash uint32) []byte {
	if t.entries == 0 {
		return nil
	}
	mask := uint32(len(t.slots) - 1)
	for i := hash & mask; t.slots[i].hash != 0; i = (i + 1) & mask {
		if s := t.slots[i]; s.hash == hash {
			entry := t.chunks[s.address>>chunkBits][s.address%chunkSize:]
			if bytes.Equal(entry[headerSize:][:binary.LittleEndian.Uint16(entry[1:])], cells) {
				return entry
			}
		}
	}
	return nil
}

// fellShort reports whether cells fell short with this reach or a greater one.
func (t *table) fellShort(cells []byte, hash uint32, reach int) bool {
	entry := t.find(cells, hash)
	return entry != nil && int(int8(entry[0])) >= reach
}

// remember records that cells fell short. A full table starts afresh, which
// costs repeated work and changes no answer.
func (t *table) remember(cells []byte, hash uint32, reach int) {
	if entry := t.find(cells, hash); entry != nil {
		entry[0] = byte(max(int(int8(entry[0])), reach))
		return
	}
	t.makeRoom(headerSize + len(cells))
	chunk := t.chunks[t.current]
	t.place(slot{hash, uint32(t.current<<chunkBits + len(chunk))})
	t.entries++
	chunk = binary.LittleEndian.AppendUint16(append(chunk, byte(reach)), uint16(len(cells)))
	t.chunks[t.current] = append(chunk, cells...)
}

// makeRoom leaves a free slot, and size free bytes in the current chunk.
func (t *table) makeRoom(size int) {
	if t.entries > 0 && len(t.chunks[t.current])+size > chunkSize {
		t.current++
	}
	if t.current == t.maxChunks || 2*t.entries == t.maxSlots {
		clear(t.slots)
		for i := range t.chunks {
			t.chunks[i] = t.chunks[i][:0]
		}
		t.entries, t.current = 0, 0
	}
	if t.current == len(t.chunks) {
		t.chunks = append(t.chunks, make([]byte, 0, chunkSize))
	}
	if 2*t.entries == len(t.slots) {
		old := t.slots
		t.slots = make([]slot, min(max(2*len(old), 512), t.maxSlots))
		for _, s := range old {
			if s.hash != 0 {
				t.place(s)
			}
		}
	}
}

func (t *table) place(s slot) {
	mask := uint32(len(t.slots) - 1)
	i := s.hash & mask
	for t.slots[i].hash != 0 {
		i = (i + 1) & mask
	}
	t.slots[i] = s
}

package search2048

import "encoding/binary"

// The functions here work on eight cells to a word. They may read and write up
// to overrun bytes past the cells in use, and need every byte below 128.
const overrun = 72

const (
	eachByte = 0x0101010101010101
	topBits  = 0x80 * eachByte
)

// equalBytes returns a mask whose bit i says that byte i of a and b are equal.
func equalBytes(a, b uint64) uint64 {
	equal := (topBits - (a ^ b)) & topBits  // only a zero byte borrows nothing
	return equal * 0x0002040810204081 >> 56 // gathers the eight top bits
}

// equalToNext returns a mask whose bit i says that cells i and i+1 are equal,
// among the first 64 of size cells.
func equalToNext(cells *[overrun]byte, size int) uint64 {
	var mask uint64
	for i := 0; i < 64; i += 16 {
		low := equalBytes(binary.LittleEndian.Uint64(cells[i:]), binary.LittleEndian.Uint64(cells[i+1:]))
		high := equalBytes(binary.LittleEndian.Uint64(cells[i+8:]), binary.LittleEndian.Uint64(cells[i+9:]))
		mask |= (low | high<<8) << i
	}
	return mask & (1<<uint(size-1) - 1)
}

// equalToEach returns masks whose bit i says that cell i is a, and that it is b.
func equalToEach(cells *[64]byte, a, b byte) (isA, isB uint64) {
	as, bs := uint64(a)*eachByte, uint64(b)*eachByte
	for i := 48; i >= 0; i -= 16 {
		low, high := binary.LittleEndian.Uint64(cells[i:]), binary.LittleEndian.Uint64(cells[i+8:])
		isA = isA<<16 | equalBytes(high, as)<<8 | equalBytes(low, as)
		isB = isB<<16 | equalBytes(high, bs)<<8 | equalBytes(low, bs)
	}
	return isA, isB
}

// copyShort copies at least n cells. Whole blocks beat copy, which branches on
// a length that here is short and never the same twice.
func copyShort(to, from []byte, n int) {
	for i := 0; ; i += 32 {
		dst, src := (*[32]byte)(to[i:]), (*[32]byte)(from[i:])
		*(*[16]byte)(dst[:16]) = [16]byte(src[:16])
		*(*[16]byte)(dst[16:]) = [16]byte(src[16:])
		if i+32 >= n {
			return
		}
	}
}

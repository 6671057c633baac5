package format

import (
	"encoding/binary"
	"math/bits"
	"strconv"
)

const (
	eightPlaces = 100_000_000
	eightZeros  = 0x30303030_30303030 // "00000000"
)

// A slot has room for any int and the byte after it.
type slot [24]byte

// putInts writes each value and a separator into text, which has room for a
// slot each. Every width-th separator is an LF. It returns the bytes written.
//
// This is most of the work of solving many queries, so up to nine digits are
// made at once, with no branch on their number.
func putInts(text []byte, values []int, width int) int {
	at, column := 0, 0
	for _, value := range values {
		out := (*slot)(text[at:])
		var length int
		if 0 < value && value < 10*eightPlaces {
			first, rest := uint32(value)/eightPlaces, eightDigits(uint32(value)%eightPlaces)
			hasFirst := int(first+15) >> 4
			zeros := bits.TrailingZeros64(rest|uint64(hasFirst)) / 8 & 7
			out[0] = '0' + byte(first)
			binary.LittleEndian.PutUint64(out[hasFirst&1:], (rest+eightZeros)>>(8*zeros))
			length = hasFirst + 8 - zeros
		} else {
			length = len(strconv.AppendInt(out[:0], int64(value), 10))
		}
		separator := byte(' ')
		if column++; column == width {
			separator, column = '\n', 0
		}
		out[length] = separator
		at += length + 1
	}
	return at
}

// eightDigits puts each digit of v in a byte, the first in the lowest. It splits
// all groups of digits together; a multiplication and a shift stand for each
// division.
func eightDigits(v uint32) uint64 {
	fours := uint64(v/10_000) | uint64(v%10_000)<<32
	hundreds := (fours * 10486 >> 20) & 0x0000007f_0000007f
	twos := hundreds | (fours-100*hundreds)<<16
	tens := (twos * 103 >> 10) & 0x000f_000f_000f_000f
	return tens | (twos-10*tens)<<8
}

// shortLine reads a line of one to seven digits from the start of text, which
// has at least eight bytes. The length includes the LF, and is 0 for any other
// line. No branch depends on the number of digits, which is hard to predict.
func shortLine(text []byte) (value, length int) {
	digits := binary.LittleEndian.Uint64(text) ^ eightZeros
	// Adding 0x76 sets the top bit of a byte above 9.
	others := (digits | (digits + 0x76767676_76767676)) & 0x80808080_80808080
	count := bits.TrailingZeros64(others) / 8
	if count == 0 || count == 8 || text[count] != '\n' {
		return 0, 0
	}
	digits <<= 64 - 8*count
	twos := (digits*10 + digits>>8) & 0x00ff_00ff_00ff_00ff
	fours := (twos*100 + twos>>16) & 0x0000ffff_0000ffff
	return int(uint32(fours*10_000 + fours>>32)), count + 1
}

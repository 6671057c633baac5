package format

// This file exists for speed: with strconv in its place, solve takes 41% more of the processor.

import (
	"encoding/binary"
	"math/bits"
	"strconv"
)

const eightZeros = 0x30303030_30303030 // "00000000"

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
		if 10 <= value && value < 1_000_000_000 {
			thousands := uint32(value) / 1000
			millions := thousands / 1000
			last := triples[uint32(value)%1000]
			firstEight := triples[millions] | triples[thousands%1000]<<24 | last<<48
			zeros := bits.TrailingZeros64(firstEight) / 8 & 7
			binary.LittleEndian.PutUint64(out[:], (firstEight+eightZeros)>>(8*zeros))
			out[8-zeros] = '0' + byte(last>>16)
			length = 9 - zeros
		} else if uint(value) < 10 {
			out[0], length = '0'+byte(value), 1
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

// triples holds the three digits of each index, one a byte, the first lowest.
var triples = func() (table [1000]uint64) {
	for i := range uint64(len(table)) {
		table[i] = i/100 | i/10%10<<8 | i%10<<16
	}
	return table
}()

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

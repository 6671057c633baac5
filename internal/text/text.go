// Package text turns bytes that someone saved into text.
package text

import (
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads UTF-8, UTF-16 with a byte order mark, or CP949, which programs on
// Korean Windows save with nothing to mark it.
func Decode(saved []byte) string {
	unmarked := encoding.Nop
	if !utf8.Valid(saved) {
		unmarked = korean.EUCKR
	}
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), saved) // bad bytes are replaced
	return string(decoded)
}

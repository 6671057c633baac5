package figure

import (
	"strings"
	"unicode"
)

// TextWidth estimates the pixels that a line takes at a font size, in the widest
// of the usual fonts. It measures no font, so a view is the same on every machine.
func TextWidth(text string, size int) int {
	hundredths := 0
	for _, r := range text {
		hundredths += Advance(r)
	}
	return (hundredths*size + 99) / 100
}

// Advance is a letter's width in hundredths of the font size.
func Advance(r rune) int {
	switch {
	case unicode.Is(unicode.Mn, r) || 0x1160 <= r && r <= 0x11ff: // these join the letter before
		return 0
	case r >= 0x1100 || r == '×' || r == '·':
		return 100
	case strings.ContainsRune(" .,:;'!|ijlI", r):
		return 32
	case strings.ContainsRune("()[]{}-/frt", r):
		return 40
	case strings.ContainsRune("mwMW%@", r):
		return 96
	case unicode.IsUpper(r) || strings.ContainsRune("+=<>#&", r):
		return 76
	}
	return 64
}

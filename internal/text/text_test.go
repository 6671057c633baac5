package text

import (
	"testing"
)

func TestEachEncodingGivesTheSameText(t *testing.T) {
	const cp949 = "1\xc7\xd1"
	for _, saved := range []string{"1한", "\ufeff1한", "\xff\xfe1\x00\x5c\xd5", "\xfe\xff\x001\xd5\x5c", cp949} {
		if got := Decode([]byte(saved)); got != "1한" {
			t.Errorf("%q is decoded as %q", saved, got)
		}
	}
}

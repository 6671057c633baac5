package parts

import (
	"strings"
	"testing"
)

func TestListingHidesTracingWhateverTheLineEnds(t *testing.T) {
	const file = `package algo

func (r *run) count(n int) {
	if !r.enter("count", n) {
		return
	}
	defer r.leave()
	r.Cells++
	r.count(n - 1)
	r.act("done")
}
`
	for _, end := range []string{"\n", "\r\n"} {
		got := plainFunction(strings.ReplaceAll(file, "\n", end), 10, true)
		if want := "func count(n int) {\n\tcount(n - 1) // @here\n}"; got != want {
			t.Errorf("with %q: %q, want %q", end, got, want)
		}
	}
}

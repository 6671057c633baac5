package lesson

import (
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/kit"
)

// Numbers reads an output of exactly count integers.
func Numbers(text string, count int) ([]int, bool) {
	fields := strings.Fields(text)
	if len(fields) != count {
		return nil, false
	}
	values := make([]int, count)
	for i, field := range fields {
		var err error
		if values[i], err = strconv.Atoi(field); err != nil {
			return nil, false
		}
	}
	return values, true
}

// CompareCounts charts an answer of one number a label beside the reader's.
func CompareCounts(f *kit.Frame, want, got string, labels ...string) {
	right, rightOK := Numbers(want, len(labels))
	mine, mineOK := Numbers(got, len(labels))
	if rightOK && mineOK && !slices.Equal(right, mine) {
		f.Bars("정답과 내 답", "", labels).Add("정답", right).Add("내 답", mine)
	}
}

package lesson

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/algonote/algonote/kit"
)

// BoundedInts is [kit.Frame.Ints] for up to most values from low to high.
func BoundedInts(f *kit.Frame, label string, most, low, high int, values ...int) []int {
	values = f.Ints(label, values...)
	if len(values) > most || slices.Min(values) < low || slices.Max(values) > high {
		f.Refuse("%s: %d부터 %d까지의 수를 %d개까지 적으세요.", label, low, high, most)
	}
	return values
}

// IntervalList adds a box for up to most intervals within 0 to 99, written as in
// "1-4 3-5". None may be shorter than shortest.
func IntervalList(f *kit.Frame, label, text string, most, shortest int) (intervals [][2]int) {
	const last = 99
	text = strings.NewReplacer("~", "-", "–", "-").Replace(f.Text(label, text))
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		first, second, _ := strings.Cut(word, "-")
		start, startErr := strconv.Atoi(first)
		end, endErr := strconv.Atoi(second)
		switch {
		case startErr != nil || endErr != nil || end < 0 || max(start, end) > last:
			f.Refuse("%s: 0부터 %d까지의 시작과 끝을 1-4처럼 붙여 적으세요. 받은 값: %.30q", label, last, word)
		case end-start < shortest:
			f.Refuse("%s: 끝에서 시작을 뺀 값이 %d 이상이어야 합니다. 받은 값: %.30q", label, shortest, word)
		}
		intervals = append(intervals, [2]int{start, end})
	}
	if len(intervals) == 0 || len(intervals) > most {
		f.Refuse("%s: 1-4 3-5처럼 1개부터 %d개까지 적으세요.", label, most)
	}
	return intervals
}

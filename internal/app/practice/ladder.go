package practice

import (
	"maps"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/judge/grading"
)

// A Ladder is a problem's inputs as one size grows, to count a reader's calls on.
type Ladder struct {
	Axis  string
	Sizes []int // rising, and few: the reader's program runs on each
	Input func(size int) string
	Drawn int // the size that is stepped through when the reader gives no input

	// Taught may be empty.
	Taught []Way
}

// A Way is a recursion that a lesson teaches. Run reports its calls with kit.Call.
type Way struct {
	Name string
	Run  func(size int)
}

// orOfCases returns l, or for a problem with no ladder of its own the last of its small
// cases of each size, since the first ones are the plainest.
func (l *Ladder) orOfCases(p *grading.Problem) (*Ladder, error) {
	if l != nil {
		return l, nil
	}
	const longestInput, mostSizes, drawnRung = 2000, 10, 4
	cases, _, err := p.Cases(0)
	if err != nil {
		return nil, err
	}
	ladder, inputs, layout := &Ladder{Axis: "크기"}, map[int]string{}, p.Task().Layout
	for _, input := range cases {
		if len(input) > longestInput && len(inputs) > 0 {
			continue
		}
		q, err := p.Read(strings.NewReader(input))
		if err != nil {
			return nil, err
		}
		q = layout.LargestQuery(q)
		value, size := len(input), layout.Size(q)
		if len(size.Values) > 0 {
			value = size.Values[0]
			ladder.Axis, _, _ = strings.Cut(size.Text, " = ")
		}
		if text := layout.Text(q); inputs[value] == "" || len(text) <= 2*len(inputs[value]) {
			inputs[value] = text
		}
	}
	ladder.Sizes = slices.Sorted(maps.Keys(inputs))
	ladder.Sizes = ladder.Sizes[:min(len(ladder.Sizes), mostSizes)]
	ladder.Drawn = ladder.Sizes[min(drawnRung, len(ladder.Sizes))-1]
	ladder.Input = func(size int) string { return inputs[size] }
	return ladder, nil
}

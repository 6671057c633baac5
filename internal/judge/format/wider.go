package format

import (
	"slices"

	"github.com/algonote/algonote/internal/message"
)

// WiderRanges describes each value that is read in a wider range than is tested.
func (l *Layout) WiderRanges() (ranges []*message.Message) {
	for _, p := range l.parts {
		for _, f := range slices.Concat(p.numbers, p.cells, slices.Concat(p.forms...)) {
			if f.reads == nil {
				continue
			}
			name := message.Plain(f.name)
			if p.kind == word || f.sort == spelled {
				name = message.New("the length of %s", "%s의 길이", f.name)
			}
			ranges = append(ranges, message.New("%v: %v", "%v: %v", name, f.read(nil, nil).describe()))
		}
	}
	if l.repeated != nil {
		ranges = append(ranges, l.repeated.each.WiderRanges()...)
	}
	return ranges
}

package grading

import (
	"strings"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
)

// Compare judges what a program wrote for an input of the reader's own. The
// reason is nil if that is right.
func (p *Problem) Compare(input, output string) (expected string, reason *message.Message, err error) {
	q, err := p.Read(strings.NewReader(input))
	if err == nil {
		expected = format.Collect(func(w *format.Writer) { err = p.answer(w, q) })
	}
	if err == nil {
		_, reason, err = p.compare(q, expected, output)
	}
	return expected, reason, err
}

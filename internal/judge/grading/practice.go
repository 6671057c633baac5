package grading

import (
	"strings"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
)

// ReadOwn reads an input of the reader's own, and holds it to the statement,
// which may allow less than Read does.
func (p *Problem) ReadOwn(input string) (format.Question, error) {
	q, err := p.Read(strings.NewReader(input))
	if err != nil {
		return q, err
	}
	if !p.task.Layout.Holds(q) || p.task.Testable != nil && !p.task.Testable(q) {
		return q, message.New("the input is outside the limits of the statement", "입력이 문제의 제한을 벗어났습니다")
	}
	return q, nil
}

// Compare judges what a program wrote for q. The reason is nil if that is right,
// and an error is the fault of the problem's author.
func (p *Problem) Compare(q format.Question, output string) (expected string, reason *message.Message, err error) {
	expected = format.Collect(func(w *format.Writer) { err = p.answer(w, q) })
	if err == nil {
		_, reason, err = p.compare(q, expected, output)
	}
	return expected, reason, err
}

// Package format reads, writes and shrinks the inputs of the judge's problems.
// There are four formats: Args, Queries, Sheet and Board.
package format

import (
	"io"

	"github.com/algonote/algonote/internal/message"
)

// A Question is one input. Each format uses one field.
type Question struct {
	Args    []int
	Queries []int // the values of all queries, end to end
	Sheet   [][]int8
	Board   [][]int
}

// A Format is a layout of input, with its limits.
type Format interface {
	// Text returns q as a solution reads it.
	Text(q Question) string
	// Shrink returns a small valid question that fails, given that q does.
	Shrink(q Question, fails func(Question) bool) Question

	read(s *scanner) (Question, error)
}

// Read reads all of r as one question. Its errors are messages that name the
// line and what was expected there.
func Read(f Format, r io.Reader) (Question, error) {
	s := newScanner(r)
	q, err := f.read(s)
	if err != nil {
		return Question{}, err
	}
	if err := s.end(); err != nil {
		return Question{}, err
	}
	return q, nil
}

func outOfRange(value int) *message.Message {
	return message.New("%d is not allowed", "%d: 허용되지 않는 값입니다", value)
}

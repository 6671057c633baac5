package problem

import (
	"io"
	"strings"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
)

// A Message is a sentence for the user. Its method Error returns the English
// text and its method Korean the Korean. As JSON it has both, in the fields
// "english" and "korean".
type Message = message.Message

// A Problem comes from [New] or from the book's catalogue. It has these fields:
//
//	Number int      // as on the judge that it comes from; 0 for an author's own
//	Name   string   // such as "sums-no-repeat"
//	Title  *Message
type Problem grading.Problem

func (p *Problem) inner() *grading.Problem { return (*grading.Problem)(p) }

// Solve reads an input from r and writes its answer to w. It writes nothing if
// the input is bad. Blank lines and any kind of space or line ending are fine,
// and a byte order mark selects UTF-16. An error names the line and what was
// expected.
func (p *Problem) Solve(w io.Writer, r io.Reader) error { return p.inner().Solve(w, r) }

// Arguments reads an input, as Solve does, and returns the values that the
// reference solution is called with. With [Queries], they are those of every
// query, end to end.
func (p *Problem) Arguments(input string) ([]any, error) { return p.inner().Arguments(input) }

// An Input is an input of one of three plain kinds. Only one field is set.
type Input struct {
	Args    []int   // numbers alone, such as n; or k, x, y
	Grid    [][]int // a square, such as a sheet or a board
	Queries [][]int // the numbers of each query
}

// Parse reads an input as Solve does, for a problem whose input fits an [Input].
// [Problem.Arguments] serves every problem.
func (p *Problem) Parse(text string) (Input, error) {
	q, err := p.inner().Read(strings.NewReader(text))
	if err != nil {
		return Input{}, err
	}
	numbers, grid, queries, ok := p.inner().Task().Layout.Flatten(q)
	if !ok {
		return Input{}, message.New("the input of problem %q does not fit an Input; use Arguments",
			"문제 %q의 입력은 Input에 담을 수 없습니다. Arguments를 써 주세요", p.Name)
	}
	return Input{numbers, grid, queries}, nil
}

// Grade grades a Go function. The same function always gets the same report. It
// takes and returns what the reference solution does, or it is a
// func(io.Reader, io.Writer) that reads the input and writes the output. A call
// may use 2 s of processor time, or the problem's limit if that is more, 512 MB
// of heap, and enough stack for a memoised recursion.
//
// A stack overflow cannot be recovered from, so the function runs in a copy of
// the calling program, which starts at main and stops at this call. Whatever
// comes before the call therefore happens again, with its output dropped. As the
// copy may have gone another way, its verdict is then confirmed on the function
// as the caller holds it. In a test, nothing but the function runs again.
//
// A rejected function is no error. An error means a faulty problem, a function
// of the wrong type, or a verdict that could not be confirmed. Grade needs a
// Unix system, and elsewhere returns an error.
func (p *Problem) Grade(solution any) (Report, error) { return p.inner().Grade(solution) }

// Verify returns the first fault that it finds in the problem: a bad [Spec], a
// sample or case that is no valid input, a reference solution that fails, or one
// of Wrong that is accepted. It grades those as [Problem.Grade] does.
func (p *Problem) Verify() error { return p.inner().Verify() }

// WithMoves returns a 2048 problem with another number of moves, from 0 to 20.
func (p *Problem) WithMoves(moves int) (*Problem, error) {
	if err := p.inner().Err(); err != nil {
		return nil, err
	}
	with := p.inner().Task().WithMoves
	if with == nil {
		return nil, message.New("only 2048 has a number of moves to set", "이동 횟수는 2048 문제에서만 정할 수 있습니다")
	}
	changed, err := with(moves)
	return (*Problem)(changed), err
}

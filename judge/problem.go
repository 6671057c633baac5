package judge

import (
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/algonote/algonote/internal/format"
	"github.com/algonote/algonote/internal/message"
)

// A Message is a sentence for the user. Its method Error returns the English
// text and its method Korean the Korean.
type Message = message.Message

type question = format.Question

// A Problem is one entry of the catalogue.
type Problem struct {
	Number int    // as on the judge that it comes from
	Name   string // such as "sums-no-repeat"
	Title  *Message

	input     format.Format
	answer    answerFunc
	signature signature
	// cases lists the tests, small ones first. To keep verdicts the same on
	// every machine, the first large case is one that no slow method can finish.
	cases func(*rand.Rand) []question

	// The rest is optional.
	bulk        func(*rand.Rand) question                // one more case, for programs only
	verify      func(q question, output string) *Message // for a problem with many right answers
	movesAnswer func(moves int) answerFunc
	extraTime   time.Duration // added to the time limits
	depth       int           // of a memoised recursion on the largest case
}

type answerFunc func(w *format.Writer, q question) error

// Problems returns the catalogue, lesson by lesson, with each lesson's own
// problem before its practice problems.
func Problems() []*Problem {
	return slices.Concat(
		hanoiProblems(),
		paperProblems(),
		trominoProblems(),
		sumsNoRepeatProblems(),
		sumsUnorderedProblems(),
		sumsParityProblems(),
		game2048Problems(),
	)
}

// Find returns the problem with the given number or name.
func Find(name string) (*Problem, error) {
	key := strings.ToLower(strings.TrimSpace(name))
	for _, p := range Problems() {
		if key == p.Name || key == strconv.Itoa(p.Number) {
			return p, nil
		}
	}
	return nil, message.New(
		"there is no problem %q; `algonote list` shows their numbers and names",
		"%q: 그런 문제가 없습니다. 번호와 이름은 `algonote list`로 볼 수 있습니다", message.Clip(name, 40))
}

// An Input is the input of a problem. Only one field is set.
type Input struct {
	Args    []int   // n; or n, k; or k, x, y
	Grid    [][]int // a sheet or a board
	Queries [][]int // each is n, or n, m
}

// Parse reads text in the problem's input format. Blank lines and any kind of
// space or line ending are fine. An error names the line and what was expected.
func (p *Problem) Parse(text string) (Input, error) {
	q, err := format.Read(p.input, strings.NewReader(text))
	if err != nil {
		return Input{}, err
	}
	in := Input{Args: q.Args, Grid: q.Grid()}
	if fields, ok := p.input.(format.Queries); ok {
		in.Queries = slices.Collect(slices.Chunk(q.Queries, len(fields)))
	}
	return in, nil
}

// Solve reads an input from r, as Parse does, and writes its answer to w. It
// writes nothing if the input is bad. A byte order mark selects UTF-16.
func (p *Problem) Solve(w io.Writer, r io.Reader) error {
	q, err := format.Read(p.input, r)
	if err != nil {
		return err
	}
	out := format.NewWriter(w)
	if err := p.answer(out, q); err != nil {
		return err
	}
	if err := out.Flush(); err != nil {
		return message.New("cannot write the answer: %v", "답을 쓸 수 없습니다: %v", err)
	}
	return nil
}

// WithMoves returns a 2048 problem with another number of moves, from 0 to 20.
func (p *Problem) WithMoves(moves int) (*Problem, error) {
	if p.movesAnswer == nil {
		return nil, message.New("only 2048 has a number of moves to set", "이동 횟수는 2048 문제에서만 정할 수 있습니다")
	}
	if moves < 0 || moves > maxMoves {
		return nil, message.New("the number of moves must be from 0 to %d, not %d",
			"이동 횟수는 0 이상 %d 이하여야 합니다(받은 값: %d)", maxMoves, moves)
	}
	changed := *p
	changed.answer = p.movesAnswer(moves)
	return &changed, nil
}

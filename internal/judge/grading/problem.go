// Package grading is the machinery behind judge/problem: it turns a description
// of a problem into cases, answers and verdicts. The terminal, the browser and
// a notebook differ only in the way that they run one case.
package grading

import (
	"cmp"
	"io"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
)

// A Problem is a Spec made ready for use. Package judge/problem lists the fields
// and methods that are public.
type Problem struct {
	Number int    // as on the judge that it comes from; 0 for an author's own
	Name   string // such as "sums-no-repeat"
	Title  *message.Message

	task             *Task
	collectsEvidence atomic.Bool
	lastSuite        atomic.Pointer[suite]
}

// A Task is all that is known of a problem.
type Task struct {
	Spec
	Tuning
	Limits   Limits
	topLevel bool
	isCalled bool // it is judged in the function form

	// The rest is made on first use, since the command starts with the whole
	// catalogue and needs one problem.
	Layout           *format.Layout
	tunings          []func(*Task)
	prepared         sync.Once
	fault            error
	EnglishStatement string // of a problem of the book

	solution, valid, check *function
	print                  printer
	tolerance              *tolerance
}

// Tuning is what the book's own problems add to a Spec. All of it is optional.
type Tuning struct {
	// Signature shows the type of a solution, with names for its results.
	Signature string
	// Answer writes what a program must print, more quickly than Solution can.
	Answer func(w *format.Writer, q format.Question) error
	// WarmUp is work for Answer that another core can do while the input is read.
	WarmUp func()
	// Compact says that Solve may read with [format.Layout.ReadCompact].
	Compact bool
	// EndsOnAnything says that answering ends even where Valid objects, so Solve does both at once.
	EndsOnAnything bool
	// Testable rules out inputs that are read but that the statement excludes.
	Testable func(format.Question) bool
	// OpenQueries says that the statement puts no bound on the number of queries.
	OpenQueries bool
	// Times replace the usual allowance of time for the languages that they name.
	Times map[Language]time.Duration
	// WithMoves returns the problem for another number of moves.
	WithMoves func(moves int) (*Problem, error)
}

// New returns the problem that spec describes. A fault in spec is its Err.
func New(spec Spec) *Problem {
	t := &Task{Spec: spec, Limits: Limits{Time: cmp.Or(spec.TimeLimit, usualTime), Memory: cmp.Or(spec.MemoryLimit, usualMemory)}}
	return &Problem{Name: spec.Name, Title: message.Plain(cmp.Or(spec.Title, spec.Name)), task: t}
}

// Tune has a new problem's task changed, just before its first use.
func (p *Problem) Tune(change func(*Task)) { p.task.tunings = append(p.task.tunings, change) }

func (t *Task) ready() error {
	t.prepared.Do(func() {
		for _, tune := range t.tunings {
			tune(t)
		}
		t.fault = t.prepare()
	})
	return t.fault
}

func (t *Task) prepare() (err error) {
	// A name also serves in commands and addresses.
	isStray := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	switch {
	case t.Name == "" || t.Name[0] == '-' || strings.ContainsFunc(t.Name, isStray):
		return message.New("Name must consist of letters, digits, - and _, as in edit-distance",
			"Name은 edit-distance처럼 글자, 숫자, -, _로만 적어야 합니다")
	case t.Limits.Time < time.Millisecond || t.Limits.Memory < 1 || t.Limits.Memory > 1<<20:
		return message.New("TimeLimit is a duration such as 2 * time.Second, and MemoryLimit is in MB",
			"TimeLimit은 2 * time.Second처럼, MemoryLimit은 MB 단위로 적어야 합니다")
	case t.OnlyCases && t.Cases == nil:
		return message.New("OnlyCases needs Cases", "OnlyCases를 쓰려면 Cases가 있어야 합니다")
	}
	if t.Layout, err = format.Compose(t.Input); err != nil {
		return err
	}
	return t.bindAll()
}

// faulty addresses an error to the problem's author.
func (p *Problem) faulty(cause error) error {
	return message.New("problem %q is not set up right: %v", "문제 %q의 정의가 잘못되었습니다: %v", p.Name, cause)
}

// Err returns what keeps the problem from being used, or nil.
func (p *Problem) Err() error {
	if p == nil || p.task == nil {
		return message.New("the problem is empty; get one from judge.Find or problem.New",
			"빈 문제입니다. judge.Find나 problem.New로 만든 문제를 써 주세요")
	}
	if err := p.task.ready(); err != nil {
		return p.faulty(err)
	}
	return nil
}

// Task returns the details of a problem whose Err is nil.
func (p *Problem) Task() *Task {
	_ = p.Err() // it prepares the task
	return p.task
}

// Key returns what a command calls the problem: its number, or else its name.
func (p *Problem) Key() string {
	if p.Number == 0 {
		return p.Name
	}
	return strconv.Itoa(p.Number)
}

// Read reads an input and holds it to the problem's constraint.
func (p *Problem) Read(r io.Reader) (format.Question, error) {
	if err := p.Err(); err != nil {
		return format.Question{}, err
	}
	q, err := p.task.Layout.Read(r)
	if err != nil {
		return q, err
	}
	return q, p.task.violation(q)
}

// Solve reads an input from r and writes its answer to w. It writes nothing if
// the input is bad. Blank lines and any kind of space or line ending are fine,
// and a byte order mark selects UTF-16. An error names the line and what was
// expected.
func (p *Problem) Solve(w io.Writer, r io.Reader) error {
	if err := p.Err(); err != nil {
		return err
	}
	if p.task.WarmUp != nil {
		go p.task.WarmUp()
	}
	read := p.task.Layout.Read
	if p.task.Compact {
		read = p.task.Layout.ReadCompact
	}
	q, err := read(r)
	if err != nil {
		return err
	}
	out := format.NewWriter(w)
	if err := p.answerIfValid(out, q); err != nil {
		return err
	}
	if err := out.Flush(); err != nil {
		return message.New("cannot write the answer: %v", "답을 쓸 수 없습니다: %v", err)
	}
	return nil
}

// Arguments reads an input, as Solve does, and returns the values that the
// reference solution is called with. With Queries, they are those of every
// query, end to end.
func (p *Problem) Arguments(input string) ([]any, error) {
	q, err := p.Read(strings.NewReader(input))
	if err != nil {
		return nil, err
	}
	var all []any
	for _, one := range p.task.Layout.Split(q) {
		for _, value := range p.task.solution.arguments(one) {
			all = append(all, value.Interface())
		}
	}
	return all, nil
}

// WithMoves returns a 2048 problem with another number of moves, from 0 to 20.
func (p *Problem) WithMoves(moves int) (*Problem, error) {
	if err := p.Err(); err != nil {
		return nil, err
	}
	if p.task.WithMoves == nil {
		return nil, message.New("only 2048 has a number of moves to set", "이동 횟수는 2048 문제에서만 정할 수 있습니다")
	}
	return p.task.WithMoves(moves)
}

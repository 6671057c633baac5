// Package problem makes a graded problem from a reference solution and the
// shape of its input:
//
//	var edit = problem.New(problem.Spec{
//		Name: "edit-distance", Title: "편집 거리",
//		Input: []problem.Shape{
//			problem.Word("a", 1, 1000, problem.Lowercase),
//			problem.Word("b", 1, 1000, problem.Lowercase),
//		},
//		Solution: distance, // a func(a, b string) int
//	})
//
// Reading an input, refusing a bad one, the cases and the shrinking of a failed
// case all follow from the shape. A [Problem] grades a Go function or a
// program, both with the caller's rights; the command confines
// source files. The manual is docs/problems.md.
//
// Every error that a user can cause is a [*Message], in English and Korean.
package problem

import (
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
)

// A Spec describes a problem. Name, Input and Solution are required, and
// docs/problems.md lists the other fields.
type Spec = grading.Spec

// A Problem comes from [New] or from the book's catalogue. It has these fields
// and methods:
//
//	Number int      // as on the judge that it comes from; 0 for an author's own
//	Name   string   // such as "sums-no-repeat"
//	Title  *Message
//
//	Solve(w io.Writer, r io.Reader) error  // answers an input
//	Arguments(input string) ([]any, error) // what Solution is called with
//	Grade(solution any) (Report, error)    // grades a Go function
//	Check(context.Context, []string, CheckOptions) (Report, error) // grades a program
//	Verify() error                         // finds a fault in the problem itself
type Problem = grading.Problem

// CheckOptions adjust a problem's method Check. The zero value is ready to use.
//
//	Seed      uint64         // chooses the random cases
//	TimeLimit time.Duration  // for each run, by the clock
//	Progress  func(Progress) // called before each case, and once before shrinking
type CheckOptions = grading.CheckOptions

// A Message is a sentence for the user. Its method Error returns the English
// text and its method Korean the Korean. As JSON it has both, in the fields
// "english" and "korean".
type Message = message.Message

// New returns the problem that spec describes, which judge.Find then finds by its
// name. It calls none of spec's functions and never panics, so it suits a
// top-level variable. A fault in spec is the error of each of the problem's methods.
func New(spec Spec) *Problem {
	p := grading.New(spec)
	grading.Register(p)
	return p
}

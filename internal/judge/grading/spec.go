package grading

import (
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/internal/judge/format"
)

// A Spec describes a problem. Name, Input and Solution are required.
type Spec struct {
	Name  string // of letters, digits, - and _, such as "edit-distance"
	Title string
	Input []format.Shape

	// Solution is the reference: a function that takes the values of Input in
	// their order and returns the answer, with an error last if it likes. Each
	// result is printed on its own line, a slice with spaces between its values.
	// A slice of slices or of strings gets a line for each.
	Solution any

	Statement string   // in Markdown
	Samples   []string // inputs; their outputs are computed
	Hints     []string // the gentlest first
	// Difficulty is from 1, a first exercise, to 5, the hardest of a test. 0 states none.
	Difficulty int

	TimeLimit   time.Duration // for a C++ program, as others get more; 0 means 2 s
	MemoryLimit int           // in MB; 0 means 256

	// Print lays the results out in another way. It takes an io.Writer and then
	// the results of Solution.
	Print any
	// ExactLines makes line breaks and spaces count, except at the end of a line.
	// Without it, an output only needs the right words in the right order.
	ExactLines bool
	// Tolerance is the error allowed in a real answer: absolute up to 1, and
	// relative above. If Solution returns floats, 0 means 1e-6.
	Tolerance float64
	// Prefix starts the answer to each test. A %d in it is the test's number, from 1.
	Prefix string
	// Check judges an output where many are right. It takes the arguments of
	// Solution and then the output as a string, and returns a bool or an error
	// that tells the reader what is wrong.
	Check any

	// Valid is a constraint that the shapes cannot state. It takes the arguments
	// of Solution, and returns a bool or an error that says what is broken. Cases
	// are found by trying, so Verify asks for Cases if few random inputs are valid.
	Valid any
	// Cases returns more inputs to test. It must take its randomness from random.
	Cases func(random *rand.Rand) []string
	// OnlyCases tests those of Cases in their order, and no others.
	OnlyCases bool
	// Wrong holds solutions, by name, that the cases must reject.
	Wrong map[string]any
}

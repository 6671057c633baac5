package problem

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/judge/grading"
)

func double(n int) int { return 2 * n }

func doubling(change func(*Spec)) *Problem {
	spec := Spec{Name: "double", Input: []Shape{Int("n", 0, 1_000_000)}, Solution: double}
	change(&spec)
	return unlisted(spec)
}

func TestAFaultySpecIsExplained(t *testing.T) {
	input := func(shapes ...Shape) func(*Spec) { return func(s *Spec) { s.Input = shapes } }
	for want, change := range map[string]func(*Spec){
		"Name must consist":                        func(s *Spec) { s.Name = "a/b" },
		"TimeLimit is a duration":                  func(s *Spec) { s.TimeLimit = 2 },
		"Input must list":                          input(),
		"no value lies from 5 to 4":                input(Int("n", 5, 4)),
		"uses N, but no earlier number":            input(Int("n", 1, "N")),
		"2^n is 1<<n":                              input(Line(Int("n", 1, 9), Int("k", 1, "2^n"))),
		`two values have the name "n"`:             input(Int("n", 1, 9), Int("n", 1, 9)),
		"digits run from 0 to 9":                   input(Digits(2, 2, Int("a", -1, 1))),
		"Queries must be the whole":                input(Int("n", 1, 9), Queries(Int("T", 1, 9), Int("m", 1, 9))),
		"must be a func(a []int) …, not func(int)": input(Int("n", 1, 9), List("n", Int("a", 1, 9))),
		"Tests must be the whole":                  input(Int("n", 1, 9), Tests(Int("T", 1, 9), Int("m", 1, 9))),
		"a test cannot hold Tests":                 input(Tests(Int("T", 1, 9), Tests(Int("n", 1, 9), Int("m", 1, 9)))),
		"a Text must be the last value":            input(Line(Text("s", 1, 9, "a"), Int("n", 1, 9))),
		"Until is for the count":                   input(Int("n", 1, 9).Until("0")),
		"Connected takes only Edges":               input(Connected(Rows(2, Int("a", 1, 9)))),
		`does not have all of ["b"]`:               input(Distinct(Rows(2, Int("a", 1, 9)), "b")),
		"the wall must be one of its values":       input(Walled(Letters(3, 3, "map", "."), '#')),
		"command: list one or more different":      input(Commands(2, Command("pop"), Command("pop"))),
		"uses s, but no earlier number":            input(Line(Word("s", 1, 9, "a"), Int("n", 1, "s"))),
		"func(rows []struct{s string; n int})":     input(Rows(2, Word("s", 1, 9, "a"), Int("n", 1, 9))),
		"Tolerance is a small error":               func(s *Spec) { s.Tolerance = 6 },
		`made "x" for n = 1, but the input cannot`: input(Custom(Int("n", 1, 9), strconv.Atoi, func(*rand.Rand, int) string { return "x" })),
		"must be a func(n int) …, not <nil>":       func(s *Spec) { s.Solution = nil },
		"map[int]int needs Print":                  func(s *Spec) { s.Solution = func(int) map[int]int { return nil } },
		"Print must be a func(io.Writer, int)":     func(s *Spec) { s.Print = func(int) {} },
		"func(n int, output string) error":         func(s *Spec) { s.Check = double },
		`Solution fails on the input "0\n" (panic`: func(s *Spec) { s.Solution = func(n int) int { return 1 / n } },
		`Valid fails on the input "0\n"`:           func(s *Spec) { s.Valid = func(n int) bool { return 1/n > 0 } },
		"no generated input is valid":              func(s *Spec) { s.Valid = func(int) bool { return false } },
		`the case "-1" is no valid input: line 1`:  func(s *Spec) { s.Samples = []string{"-1"} },
		"Check rejects its answer: odd":            func(s *Spec) { s.Check = func(int, string) error { return errors.New("odd") } },
		"the largest input has more than 40000000 ": func(s *Spec) {
			s.Input, s.Solution = []Shape{Int("n", 1, 1<<40), List("n", Int("a", 1, 9))}, func([]int) int { return 0 }
		},
	} {
		err := doubling(change).Verify()
		if m, ok := errors.AsType[*Message](err); !ok || !strings.Contains(m.Error(), want) || strings.Contains(m.Korean(), "%!") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAZeroProblemGivesErrors(t *testing.T) {
	for _, p := range []*Problem{nil, {}, {Name: "hanoi"}} {
		_, arguments := p.Arguments("1")
		_, grade := p.Grade(double)
		_, check := p.Check(t.Context(), []string{"true"}, CheckOptions{})
		_, moves := p.WithMoves(1)
		for i, err := range []error{arguments, grade, check, moves, p.Verify(), p.Solve(io.Discard, strings.NewReader("1"))} {
			if err == nil || !strings.Contains(err.Error(), "the problem is empty") {
				t.Errorf("method %d: %v", i, err)
			}
		}
	}
}

func TestResultsArePrintedALineEach(t *testing.T) {
	p := doubling(func(s *Spec) {
		s.Solution = func(int) (int, *big.Int, []int, []string, [][2]int, [][]string, bool, error) {
			return -1, big.NewInt(7), []int{1, 2}, []string{"a b", "c"}, [][2]int{{3, 4}, {5, 6}}, [][]string{{"x", "y"}}, true, nil
		}
	})
	var output strings.Builder
	if err := p.Solve(&output, strings.NewReader("1")); err != nil || output.String() != "-1\n7\n1 2\na b\nc\n3 4\n5 6\nx y\ntrue\n" {
		t.Errorf("%q, %v", output.String(), err)
	}
}

func TestAnAcceptedWrongSolutionIsAnError(t *testing.T) {
	if _, err := doubling(func(*Spec) {}).Grade(double); err != nil {
		t.Fatal(err)
	}
	rare := func(s *Spec) {
		s.Wrong = map[string]any{"squares": func(n int) int { return n * n }, "rare": func(n int) int {
			if n == 4321 {
				return 0
			}
			return double(n)
		}}
	}
	_, graded := doubling(rare).Grade(double)
	for _, err := range []error{graded, doubling(rare).Verify()} {
		if !strings.Contains(fmt.Sprint(err), `the wrong solution "rare" passes all`) {
			t.Errorf("error %v", err)
		}
	}
	exposed := doubling(func(s *Spec) {
		rare(s)
		s.Cases = func(*rand.Rand) []string { return []string{"4321"} }
	})
	if err := exposed.Verify(); err != nil {
		t.Error(err)
	}
}

func TestAnAuthorsNameComesFirstAndMustBeUnique(t *testing.T) {
	spec := Spec{Name: fmt.Sprint("Own-", len(grading.Registered())), Title: "100% 내 문제", Input: []Shape{Int("n", 0, 9)}, Solution: double}
	catalogue := []*Problem{doubling(func(s *Spec) { s.Name = spec.Name })}
	own := New(spec)
	if p, err := grading.Find(catalogue, strings.ToLower(spec.Name)); err != nil || p != own || p.Title.Korean() != spec.Title {
		t.Errorf("%+v, %v", p, err)
	}
	New(spec)
	if _, err := grading.Find(catalogue, spec.Name); err == nil {
		t.Error("one of two problems with one name was chosen")
	}
}

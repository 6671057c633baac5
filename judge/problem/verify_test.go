package problem

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/algonote/algonote/internal/judge/grading"
)

func countFloor(room [][]int) int {
	cells := slices.Concat(room...)
	return len(slices.DeleteFunc(cells, func(cell int) bool { return cell == 1 }))
}

func hasWalls(room [][]int) bool {
	return !slices.Contains(room[0], 0) && !slices.Contains(room[len(room)-1], 0) && countFloor(room) > 0 &&
		!slices.ContainsFunc(room, func(row []int) bool { return row[0] == 0 || row[len(row)-1] == 0 })
}

func countLeaves(n int, edges [][]int) int {
	degrees := make([]int, n+1)
	for _, edge := range edges {
		degrees[edge[0]]++
		degrees[edge[1]]++
	}
	return len(slices.DeleteFunc(degrees, func(degree int) bool { return degree != 1 }))
}

func isTree(n int, edges [][]int) bool {
	leaders := make([]int, n+1)
	leader := func(node int) int {
		for leaders[node] != 0 {
			node = leaders[node]
		}
		return node
	}
	for _, edge := range edges {
		if leader(edge[0]) == leader(edge[1]) {
			return false
		}
		leaders[leader(edge[0])] = leader(edge[1])
	}
	return true
}

func placeOfOne(values []int) int { return slices.Index(values, 1) }

func isPermutation(values []int) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(values)))) == len(values)
}

func isBalanced(brackets string) bool {
	for strings.Contains(brackets, "()") {
		brackets = strings.ReplaceAll(brackets, "()", "")
	}
	return brackets == ""
}

// distancesBelow finds the shortest distances that are below infinity.
func distancesBelow(infinity int) func(n, source int, edges [][]int) []int {
	return func(n, source int, edges [][]int) []int {
		distances := slices.Repeat([]int{infinity}, n+1)
		distances[source] = 0
		for changed := true; changed; {
			changed = false
			for _, e := range edges {
				if distances[e[0]]+e[2] < distances[e[1]] {
					distances[e[1]], changed = distances[e[0]]+e[2], true
				}
			}
		}
		return slices.DeleteFunc(distances, func(distance int) bool { return distance == infinity })
	}
}

func TestVerifyRefusesCasesThatCatchNothing(t *testing.T) {
	sides, room := Line(Int("N", 3, 50), Int("M", 3, 50)), Grid("N", "M", Int("room", 0, 1))
	roads := []Shape{Line(Int("V", 2, 300), Int("E", 1, 3000), Int("K", 1, "V")), Edges("E", "V", Int("w", 1, 10))}
	// Random graphs, which are all that the cases of Edges once had.
	shallow := func(random *rand.Rand) (cases []string) {
		for _, size := range [][2]int{{2, 1}, {5, 9}, {9, 30}, {40, 200}, {100, 900}, {300, 3000}} {
			text := fmt.Sprintln(size[0], size[1], size[0])
			for range size[1] {
				from := random.IntN(size[0])
				text += fmt.Sprintln(1+from, 1+(from+1+random.IntN(size[0]-1))%size[0], 1+random.IntN(10))
			}
			cases = append(cases, text)
		}
		return cases
	}
	fixed := func(cases ...string) func(*rand.Rand) []string { return func(*rand.Rand) []string { return cases } }
	for name, c := range map[string]struct {
		want string
		spec Spec
		mend func(*Spec) // as the message says
	}{
		"a walled grid": {"Valid refuses", Spec{Input: []Shape{sides, room}, Solution: countFloor, Valid: hasWalls, Samples: []string{"3 3\n1 1 1\n1 0 1\n1 1 1"}},
			func(s *Spec) { s.Input = []Shape{sides, Walled(room, 1)} }},
		"a tree": {"Valid refuses", Spec{Input: []Shape{Int("N", 2, 2000), Edges("N-1", "N")}, Solution: countLeaves, Valid: isTree},
			func(s *Spec) { s.Input[1] = Tree("N") }},
		"a permutation": {"N may be 1000, but no case goes above", Spec{Input: []Shape{Int("N", 1, 1000), List("N", Int("p", 1, "N"))}, Solution: placeOfOne, Valid: isPermutation},
			func(s *Spec) { s.Input[1] = Permutation("N", "p") }},
		"balanced brackets": {`always printing "false" is right on`, Spec{Input: []Shape{Word("s", 1, 1000, "()")}, Solution: isBalanced},
			func(s *Spec) { s.Cases = fixed("()", "(())", "()()", "(()())", strings.Repeat("()", 500)) }},
		"brackets in tests": {`always printing "false" is right on`, Spec{Input: []Shape{Queries(Int("T", 1, 20), Word("s", 1, 1000, "()"))}, Solution: isBalanced, Prefix: "#%d "}, nil},
		"only small exceptions": {"is right on all but 6 small inputs", Spec{Input: []Shape{Int("n", 1, 1_000_000)}, Solution: func(n int) bool { return n <= 6 || n == 765_432 }},
			func(s *Spec) { s.Cases = fixed("765432") }},
		"a constant that Check takes": {`always printing "1" is right`, Spec{Input: []Shape{Int("n", 1, 1000)}, Solution: func(n int) int { return n },
			Check: func(n int, output string) bool { return output == "1\n" || output == fmt.Sprintln(n) }}, nil},
		"short distances": {"two nodes may be 299 edges apart", Spec{Input: roads, Solution: distancesBelow(1 << 60), Cases: shallow, OnlyCases: true},
			func(s *Spec) {
				s.Cases, s.OnlyCases, s.Wrong = nil, false, map[string]any{"INF = 1000": distancesBelow(1000)}
			}},
		"small values": {"a may be 1000, but no case goes above 7", Spec{Input: []Shape{Int("N", 1, 2), List("N", Int("a", 0, 1000))}, Solution: slices.Max[[]int],
			Cases: fixed("1\n7", "2\n1 2"), OnlyCases: true}, nil},
		"no smallest size": {"N may be 1, but no case goes below 2", Spec{Input: []Shape{Int("N", 1, 9), List("N", Int("a", 0, 1000))}, Solution: slices.Max[[]int],
			Valid: func(a []int) bool { return len(a) > 1 }}, func(s *Spec) { s.Input[0] = Int("N", 2, 9) }},
		"limits that do not go together": {"N may be 1000, but no case goes above", Spec{Input: []Shape{Line(Int("N", 2, 1000), Int("M", 1, 100)), Connected(Edges("M", "N"))}, Solution: countLeaves},
			func(s *Spec) { s.Input[0] = Line(Int("N", 2, 101), Int("M", 1, 100)) }},
		"a command left out": {`no case has "pop" in command`, Spec{Input: []Shape{Commands(1, Command("top"), Command("pop"))}, Solution: slices.Max[[]string],
			Cases: fixed("top"), OnlyCases: true}, nil},
		"one size left out": {"Valid refuses", Spec{Input: []Shape{Int("N", 1, 100), List("N", Int("a", 0, 1000))}, Solution: slices.Max[[]int],
			Valid: func(a []int) bool { return len(a) != 21 }}, func(s *Spec) { s.Cases = fixed("20\n" + strings.Repeat("5 ", 20)) }},
	} {
		c.spec.Name = "weak"
		err := grading.New(c.spec).Verify()
		if m, ok := errors.AsType[*Message](err); !ok || !strings.Contains(m.Error(), c.want) || !strings.Contains(m.Korean(), "Cases") || strings.Contains(m.Korean(), "%!") {
			t.Errorf("%s: %v", name, err)
		}
		if c.mend != nil {
			if c.mend(&c.spec); grading.New(c.spec).Verify() != nil {
				t.Errorf("%s, mended: %v", name, grading.New(c.spec).Verify())
			}
		}
	}
}

func TestVerifyTakesFewAnswersIfEveryInputIsTested(t *testing.T) {
	if err := grading.New(Spec{Name: "seven", Input: []Shape{Int("n", 1, 10)}, Solution: func(n int) bool { return n == 7 }}).Verify(); err != nil {
		t.Error(err)
	}
}

func TestVerifyEndsWhateverTheAuthorsFunctionsDo(t *testing.T) {
	never := make(chan struct{})
	defer close(never)
	var group sync.WaitGroup
	defer group.Wait()
	for want, change := range map[string]func(*Spec){
		`Solution fails on the input "1000000\n" (it is too slow or never ends`: func(s *Spec) {
			s.Solution = func(n int) int {
				for n == 1_000_000 {
					select {
					case <-never:
						return 0
					default:
					}
				}
				return n
			}
		},
		`Solution fails on the input "1\n" (panic: runtime error: index`: func(s *Spec) { s.Solution = func(n int) int { return make([]int, n+1)[min(2*n, 2)] + n } },
		"making the cases fails in Cases":                                func(s *Spec) { s.Cases = func(*rand.Rand) []string { panic("no") } },
		"(panic: no)":                                                    func(s *Spec) { s.Print = func(io.Writer, int) { panic("no") } },
	} {
		group.Go(func() {
			if err := doubling(change).Verify(); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}

func TestRealAnswersAreComparedAsNumbers(t *testing.T) {
	third := func(n int) float64 { return float64(n) / 3 }
	both := func(n int) (int, []float64) { return 10 * n, []float64{third(n)} }
	plainly := func(w io.Writer, n int, x []float64) { _, _ = fmt.Fprintln(w, n, x[0]) }
	for _, c := range []struct {
		spec         Spec
		input        string
		right, wrong []string
	}{
		{Spec{Solution: third}, "3", []string{"1", "1.0", "1.000001", "0.9999999", "1e0"}, []string{"1.00001", "nan", "inf", "1,0", "", "1 1"}},
		{Spec{Solution: third}, "0", []string{"0", "-0.000000", "1e-07"}, []string{"0.00001"}},
		{Spec{Solution: third}, "1000000", []string{"333333.3", "3.333333e+05"}, []string{"333332"}},
		{Spec{Solution: third, Tolerance: 0.01}, "1", []string{"0.33", "0.34"}, []string{"0.3"}},
		{Spec{Solution: both}, "900000", []string{"9000000 300000", "9000000\n300000.1"}, []string{"9000001 300000"}},
		{Spec{Solution: both, ExactLines: true}, "3", []string{"30\n1"}, []string{"30 1"}},
		{Spec{Solution: both, Print: plainly}, "3", []string{"30 1.000"}, []string{"31 1"}},
		{Spec{Solution: double}, "1", []string{"2"}, []string{"2.0"}},
	} {
		c.spec.Name, c.spec.Input = "real", []Shape{Int("n", 0, 1_000_000)}
		p := grading.New(c.spec)
		q, _ := p.Read(strings.NewReader(c.input))
		for _, output := range slices.Concat(c.right, c.wrong) {
			_, reason, err := p.Compare(q, output)
			if err != nil || (reason == nil) != slices.Contains(c.right, output) || reason != nil && strings.Contains(reason.Korean(), "%!") {
				t.Errorf("%q for %s: %v, %v", output, c.input, reason, err)
			}
		}
	}
}

func TestAPrefixNumbersTheTests(t *testing.T) {
	p := doubling(func(s *Spec) {
		s.Input, s.Prefix = []Shape{Tests(Int("T", 1, 9).Until("0"), Int("n", 1, 9))}, "Problem %d: "
	})
	var output strings.Builder
	if err := p.Solve(&output, strings.NewReader("4\n7\n0\n")); err != nil || output.String() != "Problem 1: 8\nProblem 2: 14\n" {
		t.Errorf("%q, %v", output.String(), err)
	}
}

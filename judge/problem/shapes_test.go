package problem

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/judge/grading"
)

// A usual format of a contest, with an input and what a function is given.
type usual struct {
	shapes    []Shape
	input     string
	arguments []any
}

type (
	pupil struct {
		name  string
		score int
	}
	order struct {
		name string
		x    int
		tag  string
		y    int
	}
)

func readClockTimes(text string) (minutes []int, err error) {
	for line := range strings.Lines(text) {
		clock, err := time.Parse("15:04\n", line)
		if err != nil {
			return nil, fmt.Errorf("%q is no time", line)
		}
		minutes = append(minutes, 60*clock.Hour()+clock.Minute())
	}
	return minutes, nil
}

func drawClockTimes(random *rand.Rand, count int) (text string) {
	for range count {
		text += fmt.Sprintf("%02d:%02d\n", random.IntN(24), random.IntN(60))
	}
	return text
}

func usualFormats() map[string]usual {
	const int32Max = 1<<31 - 1
	return map[string]usual{
		"powers": {[]Shape{Int("N", 3, 2187).PowerOf(3)}, "27\n", []any{27}},
		"a cell": {[]Shape{Line(Int("N", 1, 15), Int("r", 0, "1<<N - 1"), Int("c", 0, "1<<N - 1"))}, "2 3 0\n", []any{2, 3, 0}},
		"negatives": {[]Shape{Line(Int("N", 1, 20), Int("S", -1_000_000, 1_000_000)), List("N", Int("a", -100_000, 100_000))},
			"3 0\n-7 0 5\n", []any{0, []int{-7, 0, 5}}},
		"a fixed total": {[]Shape{Int("N", 2, 11), List("N", Int("a", 1, 100)),
			Line(Int("p", 0, "N-1"), Int("m", 0, "N-1-p"), Int("t", 0, "N-1-p-m"), Int("d", "N-1-p-m-t", "N-1-p-m-t"))},
			"3\n3 4 5\n1 0 0 1\n", []any{[]int{3, 4, 5}, 1, 0, 0, 1}},
		"a graph": {[]Shape{Line(Int("N", 1, 1000), Int("M", 0, 10_000), Int("V", 1, "N")), Edges("M", "N")},
			"3 2 1\n1 2\n3 1\n", []any{3, 1, [][2]int{{1, 2}, {3, 1}}}},
		"weights": {[]Shape{Int("N", 2, 50), Edges("N-1", "N", Int("w", -9, 9))}, "2\n2 1 -4\n", []any{2, [][]int{{2, 1, -4}}}},
		"a maze": {[]Shape{Line(Int("N", 2, 100), Int("M", 2, 100)), Digits("N", "M", Int("maze", 0, 1))},
			"2 3\n101\n011\n", []any{[][]int{{1, 0, 1}, {0, 1, 1}}}},
		"width first": {[]Shape{Line(Int("M", 2, 100), Int("N", 2, 100)), Grid("N", "M", Int("box", -1, 1))},
			"3 2\n1 0 -1\n0 0 1\n", []any{3, 2, [][]int{{1, 0, -1}, {0, 0, 1}}}},
		"a triangle": {[]Shape{Int("n", 1, 100), Triangle("n", Int("a", 0, 9999))}, "3\n7\n3 8\n8 1 0\n", []any{[][]int{{7}, {3, 8}, {8, 1, 0}}}},
		"items": {[]Shape{Line(Int("N", 1, 100), Int("K", 1, 100_000)), Rows("N", Int("w", 1, 100_000), Int("v", 0, 1000))},
			"2 7\n6 13\n4 0\n", []any{7, [][]int{{6, 13}, {4, 0}}}},
		"a column": {[]Shape{Line(Int("K", 1, 10_000), Int("N", "K", 1_000_000)), Rows("K", Int("length", 1, int32Max))},
			"2 11\n802\n2147483647\n", []any{11, []int{802, int32Max}}},
		"two lists": {[]Shape{Int("N", 0, 1000), List("N", Int("a", -int32Max-1, int32Max)), Int("M", 1, 1000), List("M", Int("b", -int32Max-1, int32Max))},
			"0\n\n2\n-2147483648 1\n", []any{[]int{}, []int{-int32Max - 1, 1}}},
		"words":   {[]Shape{Word("a", 1, 1000, Uppercase), Word("b", 1, "a", "가나다")}, "ACAY\n다가\n", []any{"ACAY", "다가"}},
		"queries": {[]Shape{Queries(Int("T", 1, 100), Int("n", 0, 50), Int("m", "-n", "n"))}, "1\n4 -4\n", []any{4, -4}},

		"names": {[]Shape{Line(Int("N", 1, 300), Int("M", 1, 300)), Distinct(Rows("N", Word("known", 1, 20, Lowercase))), List("M", Word("asked", 1, 20, Lowercase))},
			"2 3\nkim\nlee\nlee park lee\n", []any{[]string{"kim", "lee"}, []string{"lee", "park", "lee"}}},
		"pupils": {[]Shape{Int("N", 1, 300), Distinct(Rows("N", Word("name", 1, 10, Lowercase+Uppercase), Int("score", -100, 100)), "name")},
			"2\nKim -5\nLee 7\n", []any{[]pupil{{"Kim", -5}, {"Lee", 7}}}},
		"pairs of words": {[]Shape{Line(Word("title", 2, 5, "가나"), Int("N", 0, 30)), Rows("N", Word("item", 1, 9, Lowercase), OneOf("kind", "hat", "coat"))},
			"가나 1\ncap hat\n", []any{"가나", [][2]string{{"cap", "hat"}}}},
		"turns": {[]Shape{Int("L", 1, 100), Sorted(Distinct(Rows("L", Int("X", 1, 10_000), OneOf("C", "L", "D")), "X"))},
			"2\n3 D\n15 L\n", []any{[]struct {
				X int
				C string
			}{{3, "D"}, {15, "L"}}}},
		"letters": {[]Shape{Line(Int("R", 1, 50), Int("C", 1, 50)), Letters("R", "C", "map", ".#S")}, "2 3\nS.#\n..#\n", []any{[]string{"S.#", "..#"}}},
		"a room": {[]Shape{Line(Int("N", 3, 50), Int("M", 3, 50)), Line(Int("r", 1, "N-2"), Int("c", 1, "M-2")), Walled(Grid("N", "M", Int("room", 0, 1)), 1)},
			"3 3\n1 1\n1 1 1\n1 0 1\n1 1 1\n", []any{1, 1, [][]int{{1, 1, 1}, {1, 0, 1}, {1, 1, 1}}}},
		"a cave":     {[]Shape{Int("N", 3, 30), Walled(Letters("N", "N", "cave", ".#"), '#')}, "3\n###\n#.#\n###\n", []any{[][]byte{[]byte("###"), []byte("#.#"), []byte("###")}}},
		"a sentence": {[]Shape{Text("line", 1, 1000, Lowercase+"<>")}, "<a  b>c d\n", []any{"<a  b>c d"}},
		"notes": {[]Shape{Int("N", 1, 50), Rows("N", Int("day", 1, 31), Text("note", 1, 40, Lowercase))},
			"1\n3 buy some milk\n", []any{[]struct {
				Day  int
				Note string
			}{{3, "buy some milk"}}}},
		"a stack": {[]Shape{Int("N", 1, 1000), Commands("N", Command("push", Int("x", 1, 100_000)), Command("pop"), Command("mark", Word("tag", 1, 5, Lowercase), Int("y", -9, 9)))},
			"3\npush 3\npop\nmark ab -1\n", []any{[]order{{"push", 3, "", 0}, {"pop", 0, "", 0}, {"mark", 0, "ab", -1}}}},
		"tests": {[]Shape{Total(Tests(Int("T", 1, 100), Word("p", 1, 1000, "RD"), Int("n", 0, 1000), Array("n", Int("x", 1, 100))), "p + n", 7000)},
			"1\nRD\n2\n[4,2]\n", []any{"RD", []int{4, 2}}},
		"grids until 0": {[]Shape{Tests(Int("T", 1, 20).Until("0"), Int("N", 0, 30), Grid("N", "N", Int("cost", 0, 9)))},
			"2\n1 2\n3 4\n0\n", []any{[][]int{{1, 2}, {3, 4}}}},
		"lines until a dot": {[]Shape{Queries(Int("T", 1, 50).Until("."), Text("line", 1, 100, ".()"))}, "( ) .\n.\n", []any{"( ) ."}},
		"sums to the end":   {[]Shape{Queries(Int("T", 1, 100).Until(EndOfFile), Int("a", 0, 9), Int("b", 0, 9))}, "3 4\n", []any{3, 4}},
		"rows until 0 0": {[]Shape{Int("N", 0, 100).Until("0 0"), Rows("N", Int("x", 0, 9), Int("y", 0, 9)), Int("k", 1, 9)},
			"0 1\n2 0\n0 0\n5\n", []any{[][]int{{0, 1}, {2, 0}}, 5}},
		"keys to the end": {[]Shape{Int("N", 1, 1000).Until(EndOfFile), Distinct(Rows("N", Int("key", 1, 1_000_000)))}, "50\n30\n", []any{[]int{50, 30}}},
		"a permutation":   {[]Shape{Int("N", 1, 1000), Permutation("N", "p")}, "3\n2 3 1\n", []any{[]int{2, 3, 1}}},
		"a tree": {[]Shape{Line(Int("N", 1, 1000), Int("root", 1, "N")), List("N", Int("a", 0, 9)), Tree("N", Int("w", 1, 100))},
			"3 2\n7 8 9\n3 1 5\n1 2 6\n", []any{2, []int{7, 8, 9}, [][3]int{{3, 1, 5}, {1, 2, 6}}}},
		"a DAG": {[]Shape{Line(Int("N", 2, 300), Int("M", 1, 1000)), Acyclic(Edges("M", "N"))}, "3 2\n3 1\n1 2\n", []any{3, [][]int{{3, 1}, {1, 2}}}},
		"a network": {[]Shape{Line(Int("N", 1, 100), Int("M", 0, 4950)), Simple(Connected(Edges("M", "N", Int("w", -9, 9))))},
			"2 1\n2 1 0\n", []any{2, [][]int{{2, 1, 0}}}},
		"clock times": {[]Shape{Custom(Int("times", 1, 200), readClockTimes, drawClockTimes)}, "09:30\n23:05\n", []any{[]int{570, 1385}}},
	}
}

// problem takes the arguments' types, and always answers 0.
func (u usual) problem() *Problem {
	var types []reflect.Type
	for _, argument := range u.arguments {
		types = append(types, reflect.TypeOf(argument))
	}
	zero := reflect.MakeFunc(reflect.FuncOf(types, []reflect.Type{reflect.TypeFor[int]()}, false),
		func([]reflect.Value) []reflect.Value { return []reflect.Value{reflect.ValueOf(0)} })
	return unlisted(Spec{Name: "usual", Input: u.shapes, Solution: zero.Interface()})
}

func unlisted(spec Spec) *Problem { return grading.New(spec) }

func TestShapesReadTheUsualFormats(t *testing.T) {
	for name, u := range usualFormats() {
		space := "\t "
		if name == "a sentence" || name == "notes" || name == "lines until a dot" {
			space = "\u00a0" // in a text, each space counts
		}
		typed := "\ufeff\n " + strings.NewReplacer("\n", "\u00a0\r\n\r\n", " ", space, ",", ", ", "-", "−").Replace(u.input)
		for _, input := range []string{u.input, strings.TrimSpace(u.input), typed} {
			if got, err := u.problem().Arguments(input); err != nil || !reflect.DeepEqual(got, u.arguments) {
				t.Errorf("%s: %q gives %v, %v", name, input, got, err)
			}
		}
	}
}

func TestRefusalsNameTheLineAndWhatWasExpected(t *testing.T) {
	for _, c := range [][3]string{
		{"powers", "6", "line 1: 6 is not allowed; expected N, a power of 3 up to 2187"},
		{"a cell", "2 4 0", "line 1: 4 is not allowed; expected r from 0 to 3"},
		{"negatives", "3 0\n1 2", "line 2: the number of values is 2, not 3; expected a line of 3 values, each from -100000 to 100000"},
		{"a fixed total", "2\n1 1\n0 0 0 0", "line 3: 0 is not allowed; expected d from 1 to 1"},
		{"a graph", "3 1 1\n1 4", "line 2: 4 is not allowed; expected edge 1 of 1: v from 1 to 3"},
		{"a graph", "3 1 1\n2 2", "line 2: both ends are 2; expected edge 1 of 1: two different nodes"},
		{"a maze", "2 2\n10\n12", "line 3: 2 in column 2 is not allowed; expected row 2 of 2, each value 0 or 1"},
		{"a triangle", "2\n1\n2", "line 3: the number of values is 1, not 2; expected row 2 of 2, each value from 0 to 9999"},
		{"a column", "2 2\n5\n0\n\n\n\n\n\n\n\n", "line 3: 0 is not allowed; expected row 2 of 2: length from 1 to 2147483647"},
		{"words", "Ab", "line 1: 'b', letter 2, is not allowed; expected a, a word of 1 to 1000 letters from " + Uppercase},
		{"words", "A\n가나", "line 2: the word has 2 letters; expected b, a word of 1 to 1 letters from 가나다"},
		{"words", "A B", "line 1: the line has 2 words, not 1; expected a, a word of 1 to 1000 letters from " + Uppercase},
		{"words", "A\n\xb0", "line 2: letter 1 cannot be read, so save the file as UTF-8; expected b, a word of 1 to 1 letters from 가나다"},
		{"names", "2 1\nkim\n\nkim", `line 4: "kim" repeats item 1; expected all to differ`},
		{"names", "1 2\nkim\nlee", "line 3: a value is missing; expected a line of 2 values, each asked, a word of 1 to 20 letters from " + Lowercase},
		{"pupils", "1\n5 Kim", "line 2: '5', letter 1, is not allowed; expected row 1 of 1: name, a word of 1 to 10 letters from " + Lowercase + Uppercase},
		{"turns", "1\n3 R", `line 2: "R" is not allowed; expected row 1 of 1: C, one of L, D`},
		{"turns", "2\n3 L\n2 D", `line 3: "2 D" is out of order; expected rising order`},
		{"letters", "1 3\nS.", "line 2: the row has 2 letters, not 3; expected row 1 of 1, each value a letter from .#S"},
		{"letters", "1 2\nSx", "line 2: 'x', letter 2, is not allowed; expected row 1 of 1, each value a letter from .#S"},
		{"a room", "3 3\n1 1\n1 1 1\n1 0 0\n1 1 1", "line 4: column 3 is no wall; expected 1 all round the border"},
		{"a cave", "3\n#.#\n###\n###", "line 2: column 2 is no wall; expected # all round the border"},
		{"a sentence", "a B", "line 1: 'B', letter 3, is not allowed; expected line, a text of 1 to 1000 characters from " + Lowercase + "<> and spaces"},
		{"a stack", "1\ntop", `line 2: "top" is not allowed; expected row 1 of 1: command, one of push, pop, mark`},
		{"a stack", "1\npush", "line 2: a value is missing; expected row 1 of 1: x from 1 to 100000"},
		{"a stack", "1\npop 3", `line 2: "3" is extra; expected row 1 of 1: the end of the line`},
		{"a stack", "2\npop", "line 3: the input ends too soon; expected row 2 of 2: command, one of push, pop, mark"},
		{"tests", "2\nR\n0\n[]\nD\n2\n[1]", "line 7: the number of values is 1, not 2; expected 2 values in the form [1,2,3], each from 1 to 100 (test 2)"},
		{"tests", "1\nR\n2\n1 2", `line 4: "1 2" is not between [ and ]; expected 2 values in the form [1,2,3], each from 1 to 100 (test 1)`},
		{"tests", "8\n" + strings.Repeat(strings.Repeat("R", 1000)+"\n0\n[]\n", 8), "line 25: the total of p + n reaches 8000; expected at most 7000 over all tests"},
		{"grids until 0", "1\n5\n", `line 3: the input ends too soon; expected the line "0"`},
		{"grids until 0", "0", "line 1: T is 0; expected T from 1 to 20"},
		{"grids until 0", "1\n5\n0\n1", `line 4: "1" is extra; expected the end of the input`},
		{"sums to the end", strings.Repeat("1 1\n", 101), "line 101: T passes 100; expected the end of the input"},
		{"a permutation", "3\n1 3 1", `line 2: "1" repeats item 1; expected all to differ`},
		{"a tree", "3 1\n0 0 0\n1 2 5\n2 1 5", "line 4: no path joins nodes 1 and 3; expected edges that connect all nodes"},
		{"a DAG", "3 2\n2 3\n3 2", "line 3: a cycle leads to node 2; expected edges that form none"},
		{"a network", "2 2\n1 2 0\n2 1 5", `line 3: "2 1 5" repeats item 1; expected all to differ`},
		{"clock times", "9시", `the input cannot be read: "9시\n" is no time`},
	} {
		_, err := usualFormats()[c[0]].problem().Arguments(c[1])
		if m, ok := errors.AsType[*Message](err); !ok || m.Error() != c[2] || strings.Contains(m.Korean(), "%!") {
			t.Errorf("%s %q: %v", c[0], c[1], err)
		}
	}
}

func TestCasesHaveTheExtremeValues(t *testing.T) {
	cases, _, _ := usualFormats()["negatives"].problem().Cases(0)
	for _, want := range []string{"1 0\n0\n", "1 -1000000\n-100000\n", "20 1000000\n" + strings.Repeat("100000 ", 19) + "100000\n"} {
		if !slices.Contains(cases, want) {
			t.Errorf("no case %q", want)
		}
	}
}

// whimsy fails at random, and holds each question to its layout.
type whimsy struct {
	*testing.T
	*rand.Rand
	layout *format.Layout
	failed map[string]bool
}

func (w whimsy) Tired() bool { return len(w.failed) > 60 }

func (w whimsy) Fails(q format.Question) bool {
	text := w.layout.Text(q)
	if _, err := w.layout.Read(strings.NewReader(text)); err != nil {
		w.Fatalf("%v on %q", err, text)
	}
	w.failed[text] = w.failed[text] || w.IntN(4) == 0
	return w.failed[text]
}

func TestEveryShapeMakesValidCasesOfEverySizeAndShrinksThem(t *testing.T) {
	for name, u := range usualFormats() {
		p, random := u.problem(), rand.New(rand.NewPCG(1, 0))
		cases, many, err := p.Cases(1)
		if again, _, _ := p.Cases(1); err != nil || len(cases) < 7 || !slices.Equal(cases, again) {
			t.Fatalf("%s: %d cases, %v", name, len(cases), err)
		}
		layout := p.Task().Layout
		reach := layout.NewReach()
		for _, text := range slices.DeleteFunc(append(cases, many), func(text string) bool { return text == "" }) {
			q, err := p.Read(strings.NewReader(text))
			if err != nil || layout.Text(q) != text {
				t.Fatalf("%s: %v on %.80q", name, err, text)
			}
			if reach.Add(q); len(text) > 500 {
				continue
			}
			w := whimsy{t, random, layout, map[string]bool{text: true}}
			if small := layout.Text(layout.Shrink(q, w)); !w.failed[small] {
				t.Errorf("%s: %q shrank to %q, which passes", name, text, small)
			}
		}
		if stated, err := layout.Stated(); err != nil || reach.Shortfall(stated) != nil {
			t.Errorf("%s: %v, %v", name, err, reach.Shortfall(stated))
		}
	}
}

// failsIf is a judge that never tires.
type failsIf func(format.Question) bool

func (f failsIf) Fails(q format.Question) bool { return f(q) }
func (failsIf) Tired() bool                    { return false }

// Each fault needs little, so a large case must lose everything else.
func TestShrinkingLeavesOnlyWhatFails(t *testing.T) {
	for _, c := range [][3]string{
		{"names", `(?m)^\w{3,}$`, "1 1\naaa\na\n"},
		{"pupils", `-\d`, "1\na -1\n"},
		{"letters", `S`, "1 1\nS\n"},
		{"a room", ` 0 0 `, "3 4\n1 1\n1 1 1 1\n1 0 0 1\n1 1 1 1\n"},
		{"a sentence", ` `, "a a\n"},
		{"a stack", `push.*\npop`, "2\npush 1\npop\n"},
		{"tests", `D\n\d+\n\[\d+,`, "1\nD\n2\n[1,1]\n"},
		{"grids until 0", ` `, "2\n0 0\n0 0\n0\n"},
		{"keys to the end", `\n\d`, "1\n2\n"},
		{"a permutation", `\n(\d+ ){2}1 `, "4\n2 3 1 4\n"},
		{"a tree", `^\d+ \d+\n\d \d`, "2 1\n0 0\n1 2 1\n"},
		{"a DAG", `\n.+\n.+\n`, "2 2\n1 2\n1 2\n"},
		{"a network", ` -\d`, "2 1\n1 2 -1\n"},
		{"clock times", `(?m)^23:`, "23:59\n"},
	} {
		p, fault := usualFormats()[c[0]].problem(), regexp.MustCompile(c[1])
		cases, _, _ := p.Cases(0)
		largest := slices.MaxFunc(slices.DeleteFunc(cases, func(text string) bool { return !fault.MatchString(text) || len(text) > 20_000 }),
			func(a, b string) int { return len(a) - len(b) })
		layout := p.Task().Layout
		q, _ := p.Read(strings.NewReader(largest))
		small := layout.Text(layout.Shrink(q, failsIf(func(q format.Question) bool { return fault.MatchString(layout.Text(q)) })))
		if _, err := p.Arguments(small); err != nil || len(small) > len(c[2]) {
			t.Errorf("%s: %d bytes shrank to %.200q, which is longer than %q (%v)", c[0], len(largest), small, c[2], err)
		}
	}
}

func TestLimitsOfAnInputAreExact(t *testing.T) {
	p := usualFormats()["powers"].problem()
	for _, ending := range []string{"", "\n", "\r\n", "\r"} {
		for extra := range 2 {
			long := "3" + strings.Repeat(" ", 65_535+extra) + ending
			for _, r := range []io.Reader{strings.NewReader("\n" + long), iotest.HalfReader(strings.NewReader(long))} {
				if err := p.Solve(io.Discard, r); (err == nil) != (extra == 0) {
					t.Errorf("65,536 + %d bytes and %q: %v", extra, ending, err)
				}
			}
		}
	}
	blank := strings.Repeat("\n", 4_999_999)
	for input, allowed := range map[string]bool{blank + "3\n": true, "3\n" + blank: true, blank + "\n3\n": false} {
		if _, err := p.Arguments(input); (err == nil) != allowed {
			t.Errorf("%d bytes of lines: %v", len(input), err)
		}
	}
}

func heights() (p *Problem, input string) {
	p = unlisted(Spec{Name: "heights", Input: []Shape{Int("N", 1, 1_000_000), List("N", Int("h", 0, 1_000_000_000))}, Solution: slices.Max[[]int]})
	return p, "1000000\n" + strings.Repeat("987654321 ", 999_999) + "1000000000\n"
}

func TestALineMayBeAsLongAsItsValuesNeed(t *testing.T) {
	p, input := heights()
	var output strings.Builder
	if err := p.Solve(&output, strings.NewReader(input)); err != nil || output.String() != "1000000000\n" {
		t.Errorf("%q, %v", output.String(), err)
	}
}

func BenchmarkMillionHeights(b *testing.B) {
	p, input := heights()
	for b.Loop() {
		if err := p.Solve(io.Discard, strings.NewReader(input)); err != nil {
			b.Fatal(err)
		}
	}
}

// A space before each line keeps it from the reader's quick paths, and must
// change nothing.
func FuzzShapes(f *testing.F) {
	problems := map[string]*Problem{}
	for name, u := range usualFormats() {
		problems[name] = u.problem()
		f.Add(u.input)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") || len(text) > 60_000 {
			return
		}
		for name, p := range problems {
			got, err := p.Arguments(text)
			want, wantErr := p.Arguments(" " + strings.ReplaceAll(text, "\n", "\n "))
			if fmt.Sprint(got) != fmt.Sprint(want) || (err == nil) != (wantErr == nil) {
				t.Fatalf("%s on %q: %v, %v; indented: %v, %v", name, text, got, err, want, wantErr)
			}
			if m, ok := errors.AsType[*Message](err); err != nil && (!ok || !strings.Contains(m.Korean(), "번째 줄") && name != "clock times") {
				t.Fatalf("%s on %q: error %v", name, text, err)
			}
		}
	})
}

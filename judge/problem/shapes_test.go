package problem

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/judge/grading"
)

// A usual format of a contest, with an input and what a function is given.
type usual struct {
	shapes    []Shape
	input     string
	arguments []any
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
		typed := "\ufeff\n " + strings.NewReplacer("\n", "\u00a0\r\n\r\n", " ", "\t ", "-", "−").Replace(u.input)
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
	} {
		_, err := usualFormats()[c[0]].problem().Arguments(c[1])
		if m, ok := errors.AsType[*Message](err); !ok || m.Error() != c[2] || strings.Contains(m.Korean(), "%!") {
			t.Errorf("%s %q: %v", c[0], c[1], err)
		}
	}
}

func TestCasesAreValidAndReachBothEnds(t *testing.T) {
	for name, u := range usualFormats() {
		p := u.problem()
		cases, _, err := p.Cases(1)
		again, _, _ := p.Cases(1)
		if err != nil || len(cases) < 7 || !slices.Equal(cases, again) {
			t.Errorf("%s: %d cases, %v", name, len(cases), err)
		}
		for _, text := range cases {
			if _, err := p.Read(strings.NewReader(text)); err != nil {
				t.Errorf("%s: %v on %.80q", name, err, text)
			}
		}
	}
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

func TestShrinkingKeepsEveryShapeValidAndFailing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for name, u := range usualFormats() {
		p := u.problem()
		cases, _, _ := p.Cases(2)
		for _, text := range slices.DeleteFunc(cases, func(text string) bool { return len(text) > 500 }) {
			q, _ := p.Read(strings.NewReader(text))
			w := whimsy{t, random, p.Task().Layout, map[string]bool{text: true}}
			if small := w.layout.Text(w.layout.Shrink(q, w)); !w.failed[small] {
				t.Errorf("%s: %q shrank to %q, which passes", name, text, small)
			}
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
			if m, ok := errors.AsType[*Message](err); err != nil && (!ok || !strings.Contains(m.Korean(), "번째 줄")) {
				t.Fatalf("%s on %q: error %v", name, text, err)
			}
		}
	})
}

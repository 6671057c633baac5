package problems

import (
	"errors"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

func solve(p *problem.Problem, input io.Reader) (string, error) {
	var output strings.Builder
	err := p.Solve(&output, input)
	return output.String(), err
}

// checkAsPeopleSaveIt wants the same output however the input was typed or saved.
func checkAsPeopleSaveIt(t *testing.T, p *problem.Problem, sample sample) {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(replace("\n", "\r\n")(text))
			return encoded
		}
	}
	variants := map[string]func(string) string{
		"clean":            replace(),
		"CRLF":             replace("\n", "\r\n"),
		"CR":               replace("\n", "\r"),
		"no last newline":  strings.TrimSpace,
		"byte order mark":  func(text string) string { return "\ufeff" + text },
		"UTF-16LE":         utf16(unicode.LittleEndian),
		"UTF-16BE":         utf16(unicode.BigEndian),
		"tabs":             replace(" ", "\t", "\n", "\t\n"),
		"blank lines":      func(text string) string { return "\n" + replace("\n", "\n \n\n")(text) },
		"indented":         replace("\n", " \n   ", " ", "  "),
		"pasted spaces":    replace(" ", "\u00a0", "\n", "\u3000\n\u200b"),
		"typeset and wide": replace("-", "−", "2", "２", "0", "０"),
	}
	if p.Task().ExactLines { // spaces within a line may then be part of the input
		variants["indented"] = replace("\n", " \n   ")
	}
	for name, variant := range variants {
		text := variant(sample.input)
		for _, input := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got, err := solve(p, input); got != sample.output || err != nil {
				t.Errorf("%s, %s: got %q, %v; want %q", sample.file, name, got, err, sample.output)
			}
		}
	}
}

func TestSolveNamesTheLineAndWhatWasExpected(t *testing.T) {
	for _, c := range []struct{ problem, input, want string }{
		{"hanoi", "", "line 1: the input ends too soon; expected n from 1 to 30"},
		{"hanoi", "31\n", "line 1: 31 is not allowed; expected n from 1 to 30"},
		{"hanoi", "3\n\n4\n", `line 3: "4" is extra; expected the end of the input`},
		{"hanoi", "예제 입력 1\n3\n", `line 1: "예제" is not a whole number in plain digits; expected n from 1 to 30`},
		{"hanoi", "99999999999999999999\n", "line 1: 99999999999999999999 is too long a number; expected n from 1 to 30"},
		{"hanoi-move", "3 8\n", "line 1: 8 is not allowed; expected k from 1 to 7"},
		{"tromino", "2 1 1\n", "line 1: the number of values is 3, not 1; expected k from 1 to 11"},
		{"tromino", "2\n1 5\n", "line 2: 5 is not allowed; expected y from 1 to 4"},
		{"tromino", "2\n1\n", "line 2: the number of values is 1, not 2; expected x and y"},
		{"paper", "6\n", "line 1: 6 is not allowed; expected N, a power of 2 up to 4096"},
		{"paper", "8192\n", "line 1: 8192 is not allowed; expected N from 1 to 4096"},
		{"paper", "2\r\n0 1\r\n1\r\n", "line 3: the number of values is 1, not 2; expected row 2 of 2, each value 0 or 1"},
		{"paper", "2\n0 1 1\n1 0\n", "line 2: the number of values is 3, not 2; expected row 1 of 2, each value 0 or 1"},
		{"paper", "2\n0 256\n1 0\n", "line 2: 256 in column 2 is not allowed; expected row 1 of 2, each value 0 or 1"},
		{"paper-nine", "3\n0 1-1\n", `line 2: "1-1" is not a whole number in plain digits; expected row 1 of 3, each value -1, 0 or 1`},
		{"quadtree", "2\n011\n", "line 2: the number of values is 3, not 2; expected row 1 of 2, each value 0 or 1"},
		{"15990", "1000001\n", "line 1: 1000001 is not allowed; expected T from 1 to 1000000"},
		{"15990", "3\n4\n7\n", "line 4: the input ends too soon; expected query 3 of 3: n from 1 to 1000000000000000000"},
		{"15990", "1\n1,000\n", `line 2: "1,000" is not a whole number in plain digits; expected query 1 of 1: n from 1 to 1000000000000000000`},
		{"9095", "9\n1\n2\n35\n1\n1\n1\n1\n1\n1\n", "line 4: 35 is not allowed; expected query 3 of 9: n from 1 to 34"},
		{"9095", "9\n1\n2\n0\n1\n1\n1\n1\n1\n1\n", "line 4: 0 is not allowed; expected query 3 of 9: n from 1 to 34"},
		{"15992", "1\n4 5\n", "line 2: 5 is not allowed; expected query 1 of 1: m from 1 to 4"},
		{"2048", "1\n1\n", "line 2: 1 in column 1 is not allowed; expected row 1 of 1, each value 0 or a power of two from 2 to 1073741824"},
	} {
		output, err := solve(find(t, c.problem), strings.NewReader(c.input))
		m, ok := errors.AsType[*problem.Message](err)
		if !ok || m.Error() != c.want || output != "" {
			t.Errorf("%s %q: output %q, error %v", c.problem, c.input, output, err)
			continue
		}
		line, _, _ := strings.Cut(strings.TrimPrefix(c.want, "line "), ":")
		if !strings.HasPrefix(m.Korean(), line+"번째 줄: ") || strings.Contains(m.Korean(), "%!") {
			t.Errorf("%s %q: in Korean %s", c.problem, c.input, m.Korean())
		}
	}
}

// repeating is a reader that never ends.
type repeating string

func (r repeating) Read(p []byte) (int, error) {
	return copy(p, r), nil
}

func TestSolveRefusesEndlessInput(t *testing.T) {
	for _, c := range []struct{ start, forever, want string }{
		{"", "1", "limit of 65536 bytes"},
		{"1\n1\n", " ", "limit of 65536 bytes"},
		{"", "\n", "limit of 5000000 lines"},
		{"1\n1\n", "\r", "limit of 5000000 lines"},
		{"1\n", strings.Repeat(" ", 999) + "\n", "limit of 80000000 bytes"},
		{"1000000\n", "7\n", `line 1000002: "7" is extra`},
	} {
		rest := repeating(strings.Repeat(c.forever, 2000/len(c.forever)))
		output, err := solve(find(t, "15990"), io.MultiReader(strings.NewReader(c.start), rest))
		if output != "" || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q, then %.5q: error %v", c.start, c.forever, err)
		}
	}
}

func TestSolveTakesTheLargestNumbersThatItReads(t *testing.T) {
	const largestSum = "1\n1000000000000000000\n"
	for problem, input := range map[string]string{
		"1914": "100", "23250": "60 1152921504606846975", "12101": "60 1000000000000000000",
		"15990": largestSum, "15988": largestSum, "15989": largestSum, "15991": largestSum, "15993": largestSum,
		"15992": "1\n1000 1000", "16195": "1\n1000 1000", "2048": "1\n1073741824",
	} {
		if output, err := solve(find(t, problem), strings.NewReader(input)); output == "" || err != nil {
			t.Errorf("%s: %q, %v", problem, output, err)
		}
	}
}

func TestUnorderedSumsAreTheSameInAnyCompany(t *testing.T) {
	p := find(t, "15989")
	for _, n := range []string{"1", "10000", "2147483647"} {
		alone, err := solve(p, strings.NewReader("1\n"+n))
		withLarge, _ := solve(p, strings.NewReader("2\n"+n+"\n2147483648"))
		if err != nil || !strings.HasPrefix(withLarge, alone) {
			t.Errorf("n = %s: %q alone, %q beside a large n; %v", n, alone, withLarge, err)
		}
	}
}

// A space before each line keeps it from the reader's quick paths, and must
// change nothing.
func checkReader(t *testing.T, p *problem.Problem, text string) {
	t.Helper()
	got, err := p.Arguments(text)
	if err != nil {
		m, ok := errors.AsType[*problem.Message](err)
		namesLine := ok && strings.HasPrefix(m.Error(), "line ") && strings.Contains(m.Korean(), "번째 줄")
		if !namesLine && !strings.HasPrefix(err.Error(), "the input breaks a condition: ") {
			t.Fatalf("%d on %q: error %v", p.Number, text, err)
		}
	}
	if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") || len(text) > 60_000 {
		return
	}
	want, wantErr := p.Arguments(" " + strings.ReplaceAll(text, "\n", "\n "))
	if !reflect.DeepEqual(got, want) || (err == nil) != (wantErr == nil) {
		t.Fatalf("%d on %q: %v, %v; indented: %v, %v", p.Number, text, got, err, want, wantErr)
	}
}

func checkDamaged(t *testing.T, p *problem.Problem, sample sample) {
	const stray = "0129 -\n\r\t+x\x00\xff\xc2"
	random := rand.New(rand.NewPCG(4, 0))
	for range 100 {
		text := sample.input
		for range setter.Between(random, 1, 3) {
			at, pick := random.IntN(len(text)+1), random.IntN(len(stray))
			text = text[:at] + stray[pick:pick+random.IntN(2)] + text[min(at+random.IntN(2), len(text)):]
		}
		checkReader(t, p, text)
	}
}

func FuzzReading(f *testing.F) {
	problems := All()
	for i, p := range problems {
		f.Add(uint8(i), p.Task().Samples[0])
	}
	f.Fuzz(func(t *testing.T, i uint8, text string) {
		checkReader(t, problems[int(i)%len(problems)], text)
	})
}

func TestMazeWithoutAPathIsRefused(t *testing.T) {
	if output, err := solve(find(t, "2178"), strings.NewReader("2 2\n10\n01\n")); err == nil || !strings.Contains(err.Error(), "no path") || output != "" {
		t.Errorf("wrote %q, with the error %v", output, err)
	}
}

package judge

import (
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/judge/problem"
)

// A mistake is a wrong solution and what the judge must say about it.
type mistake struct {
	solution
	verdict  problem.Verdict
	input    string // the counterexample, where only one is smallest
	maxFirst int    // or the most that its first number may be
	reason   string // a part of the English reason
}

func wrongAt(name, input string, function any) mistake {
	return mistake{solution: solution{name, function}, verdict: problem.WrongAnswer, input: input}
}

func wrongWithin(name string, maxFirst int, function any) mistake {
	return mistake{solution: solution{name, function}, verdict: problem.WrongAnswer, maxFirst: maxFirst}
}

func (m mistake) gets(verdict problem.Verdict) mistake {
	m.verdict = verdict
	return m
}

func (m mistake) because(reason string) mistake {
	m.reason = reason
	return m
}

func hanoiMistakes() map[string]mistake {
	return map[string]mistake{
		"the count in floating point": wrongAt("11729", "20\n",
			hanoiText("%.6g\n", func(count int) any { return float64(count) })).because(`expected "1048575", got "1.04858e+06"`),
		"the tower ends on peg 2": wrongAt("11729", "1\n", func(n int) [][2]int { return towerMoves(nil, n, 1, 3, 2) }).because("line 2 differs"),
		"no count line":           wrongAt("11729", "1\n", hanoiText("%.0s", func(int) any { return "" })),
		"the count in a float64":  wrongAt("1914", "54\n", func(n int) string { return fmt.Sprintf("%.0f", math.Pow(2, float64(n))-1) }),
		"the count in an int64":   wrongAt("1914", "64\n", func(n int) string { return strconv.Itoa(1<<n - 1) }),
		"moves listed past 20":    wrongAt("1914", "21\n", func(r io.Reader, w io.Writer) { hanoiWithLimit(r, w, 21) }).gets(problem.OutputLimit),
		"k counted from 0":        wrongAt("23250", "2 1\n", func(n, k int) (int, int) { return kthMove(n, max(k-1, 1)%(1<<n-1)+1, 1, 2, 3) }),
		"k in 32 bits": wrongWithin("23250", 32, func(n, k int) (int, int) {
			return kthMove(n, min(k, math.MaxInt32), 1, 2, 3)
		}),
	}
}

func hanoiWithLimit(r io.Reader, w io.Writer, limit int) {
	var n int
	_, _ = fmt.Fscan(r, &n)
	_, _ = fmt.Fprintln(w, hanoiCount(n))
	if n <= limit {
		for _, move := range hanoiMoves(n) {
			_, _ = w.Write([]byte{'0' + byte(move[0]), ' ', '0' + byte(move[1]), '\n'})
		}
	}
}

func gridMistakes() map[string]mistake {
	var counts [3]int
	edited := func(edit func(floor [][]int)) func(k, x, y int) [][]int {
		return func(k, x, y int) [][]int {
			floor := tiling(k, x, y)
			edit(floor)
			return floor
		}
	}
	renumbered := func(number func(tile int) int) func(k, x, y int) [][]int {
		return edited(func(floor [][]int) {
			for _, row := range floor {
				for c, tile := range row {
					if tile > 0 {
						row[c] = number(tile)
					}
				}
			}
		})
	}
	return map[string]mistake{
		"white and gray swapped": wrongAt("2630", "2\n0 0\n0 0\n", func(sheet [][]int) (int, int) {
			white, gray := paperPieces(sheet)
			return gray, white
		}),
		"the whole sheet is always cut": wrongAt("2630", "2\n0 0\n0 0\n", func(sheet [][]int) (int, int) {
			var counts [3]int
			for half, i := len(sheet)/2, 0; i < 4; i++ {
				cut(sheet, i/2*half, i%2*half, half, 2, &counts)
			}
			return counts[1], counts[2]
		}),
		"counters are not reset": wrongWithin("2630", 2, func(sheet [][]int) (int, int) {
			cut(sheet, 0, 0, len(sheet), 2, &counts)
			return counts[1], counts[2]
		}).because("global variables"),
		"debugging prints in the output": wrongWithin("2630", 2, func(_ io.Reader, w io.Writer) {
			_, _ = io.WriteString(w, "function(0,0,2,2)\n1\n0\n")
		}).because("line 1 differs"),
		"quarters in column order": wrongWithin("1992", 2, func(sheet [][]int) string { return quadtree(sheet, 0, 0, len(sheet), true) }),
		"colours in the wrong order": wrongWithin("1780", 1, func(sheet [][]int) (int, int, int) {
			minus, zero, plus := ninePieces(sheet)
			return zero, minus, plus
		}),
		"an array that is too small": wrongWithin("1780", 2187, func(sheet [][]int) (int, int, int) {
			return ninePieces(sheet[:min(len(sheet), 2000):min(len(sheet), 2000)][:len(sheet)])
		}).gets(problem.RuntimeError),
		"y counted from the top": wrongAt("14601", "1\n1 1\n", func(k, x, y int) [][]int { return tiling(k, x, 1<<k+1-y) }).because("the hole (1, 1)"),
		"x and y swapped":        wrongAt("14600", "1\n1 2\n", func(k, x, y int) [][]int { return tiling(k, y, x) }),
		"one number for all":     wrongAt("14601", "2\n1 1\n", renumbered(func(int) int { return 1 })).because("must cover 3 cells, not 15"),
		"tiles numbered from 0":  wrongAt("14600", "1\n1 1\n", renumbered(func(tile int) int { return maxTileNumber - tile })).because("from 1 to 19000, not 0"),
		"numbers in one byte":    wrongAt("14601", "5\n1 1\n", renumbered(func(tile int) int { return tile%256 + 1 })),
		"a tile that is no L": wrongAt("14601", "2\n1 1\n", edited(func(floor [][]int) {
			if last := len(floor) - 1; last > 1 {
				floor[0][0], floor[0][last] = floor[0][last], floor[0][0]
			}
		})).because("do not form an L"),
	}
}

func sumMistakes() map[string]mistake {
	return map[string]mistake{
		"no last modulus": wrongAt("15990", "1\n60\n", func(n int) int { return total(noRepeatRows(n)) }),
		"a 32-bit total": wrongAt("15990", "1\n73\n", func(n int) int {
			rows := noRepeatRows(n)
			return int((int32(rows[0]) + int32(rows[1]) + int32(rows[2])) % modulus)
		}),
		"one row":           wrongAt("15990", "1\n2\n", func(n int) int { return orderedTable(n)[n] }),
		"the loops swapped": wrongAt("15989", "1\n3\n", func(n int) int { return orderedTable(n)[n] }),
		"rounding down":     wrongAt("15989", "1\n3\n", func(n int) int { return ((n+3)*(n+3) - 1) / 12 }),
		"a 32-bit sum":      wrongAt("15993", "1\n42\n", parity[int32]),
		"even before odd": wrongAt("15993", "1\n1\n", func(n int) (int, int) {
			odd, even := parity[int](n)
			return even, odd
		}),
		"a table one too short": wrongAt("15988", "1\n1000000\n", func(n int) int { return orderedTable(min(n, 999_999))[n] }).
			gets(problem.RuntimeError).because("index out of range [1000000]"),
		"no table for small n": wrongAt("9095", "1\n1\n", func(n int) int {
			table := make([]int, n+1)
			table[1], table[2], table[3] = 1, 2, 4
			return table[n]
		}).gets(problem.RuntimeError),
		"no -1":                   wrongAt("12101", "1 2\n", func(n, k int) string { return kthSum(n, min(k, plainRecursion(n))) }),
		"no middle term":          wrongAt("15991", "1\n2\n", func(n int) int { return orderedTable(n)[n/2] }),
		"at most m terms":         wrongAt("15992", "1\n2 2\n", func(n, m int) int { return total(byTerms(n)[:m+1]) % modulus }),
		"a total with no modulus": wrongWithin("16195", 1, func(n, m int) int { return total(byTerms(n)[:m+1]) }),
		"answers run together":    wrongAt("15989", "2\n1\n2\n", eachQuery(func(w io.Writer, n int) { _, _ = fmt.Fprint(w, unordered(n)) })),
	}
}

func gameMistakes() map[string]mistake {
	mistakes := map[string]mistake{}
	for problem, moves := range map[string]int{"12100": 5, "12094": 10} {
		for name, p := range wrongPlayers(moves) {
			// One order of the directions, and mistakes in all of them, stand for the rest.
			if p.badSides != nil || len(p.order) == 4 && !slices.IsSorted(p.order) {
				continue
			}
			maxSide := 3
			switch {
			case moves == 10 && strings.HasPrefix(name, "never repeats"): // only a large, slow board shows it
				continue
			case moves == 10:
				maxSide = 5
			case name == "one merge a line": // which takes a line of four
				maxSide = 4
			}
			mistakes[problem+" "+name] = wrongWithin(name, maxSide, p.solve)
		}
	}
	return mistakes
}

func endless(n int) int {
	if n == 0 {
		return 0
	}
	return endless(n+1) + 1
}

func crashes() map[string]mistake {
	crash := func(input string, function any) mistake {
		return wrongAt("15989", input, function).gets(problem.RuntimeError)
	}
	from := func(first int, misbehave func()) func(int) int {
		return func(n int) int {
			if n >= first {
				misbehave()
			}
			return unordered(n)
		}
	}
	return map[string]mistake{
		"a starter":         wrongAt("15989", "", func(int) int { panic("TODO") }).gets(problem.NotSolved),
		"endless recursion": crash("1\n1\n", endless).because("endless recursion"),
		"a deep stack":      wrongAt("15988", "1\n1\n", endless).gets(problem.RuntimeError).because("endless recursion"),
		"late recursion":    crash("1\n9\n", from(9, func() { os.Exit(endless(1)) })).because("endless recursion"),
		"a pointer panic":   crash("1\n1\n", from(1, func() { panic(&struct{ p *int }{new(int)}) })).because("*struct { p *int }"),
		"a goroutine panic": crash("1\n2\n", from(2, func() { go panic("elsewhere"); select {} })).because("panicked: elsewhere"),
		"os.Exit":           crash("1\n3\n", from(3, func() { os.Exit(3) })).because("ended the program"),
		"runtime.Goexit":    crash("1\n1\n", from(1, runtime.Goexit)).because("Goexit"),
		"a print and a panic": crash("1\n3\n", func(n int) int {
			fmt.Println("n is", n)
			return []int{1, 2}[n-1] // the third is missing
		}),
		"a print and no end": crash("1\n2\n", from(2, func() { println("going down"); os.Exit(endless(1)) })),
		"runaway memory": crash("1\n1\n", from(1, func() {
			for blocks := [][]byte{}; len(blocks) >= 0; {
				blocks = append(blocks, make([]byte, 1<<20))
			}
		})).because("512 MB"),
		"exponential time": wrongAt("15991", "1\n127\n", func(n int) int {
			return plainRecursion(n/2) + plainRecursion(n/2-1)
		}).gets(problem.TimeLimit),
		"a flood": wrongAt("15989", "1\n1\n", func(_ io.Reader, w io.Writer) {
			for {
				_, _ = io.WriteString(w, "more\n")
			}
		}).gets(problem.OutputLimit),
	}
}

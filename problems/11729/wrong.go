package p11729

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the largest disc always from 1 to 3": setter.WrongAt("3\n", func(n int) [][2]int { return withFixedPegs(n, 1, 2, 3) }),
		"the small tower sent to the goal":    setter.WrongAt("2\n", func(n int) [][2]int { return withoutSwap(n, 1, 2, 3) }),
		"the count in floating point": setter.WrongAt("20\n", printing("%.6g\n", func(count int) any { return float64(count) })).
			Because(`expected "1048575", got "1.04858e+06"`),
		"the tower ends on peg 2": setter.WrongAt("1\n", func(n int) [][2]int { return setter.TowerMoves(nil, n, 1, 3, 2) }).Because("line 2 differs"),
		"no count line":           setter.WrongAt("1\n", printing("%.0s", func(int) any { return "" })),
	}
}

// printing is a whole program, which writes the count in the given way.
func printing(countFormat string, count func(int) any) func(io.Reader, io.Writer) {
	return func(r io.Reader, w io.Writer) {
		var n int
		_, _ = fmt.Fscan(r, &n)
		out := bufio.NewWriter(w)
		_, _ = fmt.Fprintf(out, countFormat, count(1<<n-1))
		for _, move := range setter.HanoiMoves(n) {
			_, _ = fmt.Fprintln(out, move[0], move[1])
		}
		_ = out.Flush()
	}
}

func withFixedPegs(n, from, by, to int) [][2]int {
	if n == 1 {
		return [][2]int{{from, to}}
	}
	return slices.Concat(withFixedPegs(n-1, from, to, by), [][2]int{{1, 3}}, withFixedPegs(n-1, by, from, to))
}

func withoutSwap(n, from, by, to int) [][2]int {
	if n == 0 {
		return nil
	}
	return slices.Concat(withoutSwap(n-1, from, by, to), [][2]int{{from, to}}, withoutSwap(n-1, by, from, to))
}

package p1914

import (
	"fmt"
	"io"
	"math"
	"strconv"

	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the count in a float64": setter.WrongAt("54\n", func(n int) string { return fmt.Sprintf("%.0f", math.Pow(2, float64(n))-1) }),
		"the count in an int64":  setter.WrongAt("64\n", func(n int) string { return strconv.Itoa(1<<n - 1) }),
		"the count in an int32":  setter.WrongAt("32\n", func(n int) string { return fmt.Sprint(int32(1)<<n - 1) }),
		"moves listed past 20":   setter.WrongAt("21\n", listsUpTo21).Gets(problem.OutputLimit),
	}
}

func listsUpTo21(r io.Reader, w io.Writer) {
	var n int
	_, _ = fmt.Fscan(r, &n)
	_, _ = fmt.Fprintln(w, countByDoubling(n))
	if n <= 21 {
		for _, move := range setter.HanoiMoves(n) {
			_, _ = w.Write([]byte{'0' + byte(move[0]), ' ', '0' + byte(move[1]), '\n'})
		}
	}
}

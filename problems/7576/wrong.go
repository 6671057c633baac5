package p7576

import (
	"fmt"
	"io"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"width and height swapped":   swapsTheSides,
		"one search for each source": setter.Costly(searchesFromEachSource),
	}
}

func swapsTheSides(in io.Reader, out io.Writer) {
	read := func(_, _ int) (value int) {
		_, _ = fmt.Fscan(in, &value)
		return value
	}
	days, _ := algo.RipeningDays(grid.Of(read(0, 0), read(0, 0), read))
	_, _ = fmt.Fprintln(out, days)
}

// searchesFromEachSource is right, and goes on only where it finds an earlier day.
func searchesFromEachSource(box [][]int) int {
	const never = 1 << 30
	day := grid.Of(len(box), len(box[0]), func(r, c int) int { return [...]int{0, never, 0}[box[r][c]+1] })
	for i, cell := range slices.Concat(box...) {
		for queue := [][2]int{{i / len(box[0]), i % len(box[0])}}; cell == 1 && len(queue) > 0; queue = queue[1:] {
			next := day[queue[0][0]][queue[0][1]] + 1
			for _, to := range setter.Beside(box, queue[0]) {
				if next < day[to[0]][to[1]] {
					day[to[0]][to[1]], queue = next, append(queue, to)
				}
			}
		}
	}
	if last := slices.Max(slices.Concat(day...)); last < never {
		return last
	}
	return -1
}

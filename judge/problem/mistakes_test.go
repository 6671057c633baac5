package problem

import (
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/run"
)

// Each solver here makes a usual mistake when told to.

func subsets(mistake bool) any {
	return func(sum int, values []int) int {
		counts := map[int]int{0: 1}
		for _, v := range values {
			next := map[int]int{}
			for s, count := range counts {
				next[s] += count
				next[s+v] += count
			}
			counts = next
		}
		if sum == 0 && !mistake {
			counts[0]--
		}
		return counts[sum]
	}
}

func knapsack(mistake bool) any {
	return func(room int, items [][2]int) (total int) {
		if mistake {
			slices.SortStableFunc(items, func(a, b [2]int) int { return b[1]*a[0] - a[1]*b[0] })
			for _, item := range items {
				if item[0] <= room {
					room, total = room-item[0], total+item[1]
				}
			}
			return total
		}
		best := make([]int, room+1)
		for _, item := range items {
			for k := room; k >= item[0]; k-- {
				best[k] = max(best[k], best[k-item[0]]+item[1])
			}
		}
		return best[room]
	}
}

func rising(mistake bool) any {
	return func(values []int) int {
		length := make([]int, len(values))
		for i, v := range values {
			for j, before := range values[:i] {
				if before < v || mistake && before == v {
					length[i] = max(length[i], length[j]+1)
				}
			}
		}
		return slices.Max(length) + 1
	}
}

func common(mistake bool) any {
	return func(a, b string) (longest int) {
		row := make([]int, len(b)+1)
		for i := range len(a) {
			next := make([]int, len(b)+1)
			for j := range len(b) {
				if a[i] == b[j] {
					next[j+1] = row[j] + 1
				} else if !mistake {
					next[j+1] = max(row[j+1], next[j])
				}
			}
			row, longest = next, max(longest, slices.Max(next))
		}
		return longest
	}
}

func breadthFirst(mistake bool) any {
	return func(n, start int, edges [][2]int) []int {
		next := make([][]int, n+1)
		for _, e := range edges {
			next[e[0]], next[e[1]] = append(next[e[0]], e[1]), append(next[e[1]], e[0])
		}
		order, seen := []int{start}, map[int]bool{start: true}
		for i := 0; i < len(order); i++ {
			if !mistake {
				slices.Sort(next[order[i]])
			}
			for _, node := range next[order[i]] {
				if !seen[node] {
					order, seen[node] = append(order, node), true
				}
			}
		}
		return order
	}
}

func descent(mistake bool) any {
	return func(rows [][]int) int {
		for r := len(rows) - 2; r >= 0; r-- {
			for c := range rows[r] {
				if rows[r][c] += rows[r+1][c]; !mistake {
					rows[r][c] += max(rows[r+1][c+1]-rows[r+1][c], 0)
				}
			}
		}
		return rows[0][0]
	}
}

func mazeSteps(mistake bool) func([][]int) int {
	return func(maze [][]int) int {
		steps := map[[2]int]int{{}: 1}
		for queue := [][2]int{{}}; len(queue) > 0 && maze[0][0] == 1; {
			last := 0
			if mistake {
				last = len(queue) - 1
			}
			at := queue[last]
			queue = slices.Delete(queue, last, last+1)
			for _, to := range [][2]int{{at[0] + 1, at[1]}, {at[0], at[1] + 1}, {at[0] - 1, at[1]}, {at[0], at[1] - 1}} {
				if to[0] >= 0 && to[0] < len(maze) && to[1] >= 0 && to[1] < len(maze[0]) && maze[to[0]][to[1]] == 1 && steps[to] == 0 {
					steps[to], queue = steps[at]+1, append(queue, to)
				}
			}
		}
		return steps[[2]int{len(maze) - 1, len(maze[0]) - 1}]
	}
}

func total(mistake bool) any {
	return func(values []int) (sum int) {
		for _, v := range values {
			if sum += v; mistake {
				sum = int(int32(sum))
			}
		}
		return sum
	}
}

func TestGeneratedCasesExposeUsualMistakesInFewRuns(t *testing.T) {
	shapes := func(name string) []Shape { return usualFormats()[name].shapes }
	for name, c := range map[string]struct {
		shapes  []Shape
		solver  func(mistake bool) any
		valid   any
		longest int // counterexample, in bytes
	}{
		"the empty subset": {shapes("negatives"), subsets, nil, 6},
		"a greedy choice":  {shapes("items"), knapsack, nil, 24},
		"equal as rising":  {[]Shape{Int("N", 1, 1000), List("N", Int("a", 1, 1000))}, rising, nil, 6},
		"a substring":      {[]Shape{Word("a", 1, 1000, Uppercase), Word("b", 1, 1000, Uppercase)}, common, nil, 7},
		"unsorted edges":   {shapes("a graph"), breadthFirst, nil, 14},
		"always left":      {shapes("a triangle"), descent, nil, 8},
		"a 32-bit sum":     {[]Shape{Int("N", 1, 10_000), List("N", Int("h", 0, 1_000_000_000))}, total, nil, 35},
		"depth first": {shapes("a maze"), func(mistake bool) any { return mazeSteps(mistake) },
			func(maze [][]int) bool { return mazeSteps(false)(maze) > 0 }, 50},
	} {
		p := unlisted(Spec{Name: "right", Input: c.shapes, Solution: c.solver(false), Valid: c.valid})
		wrong, runs := unlisted(Spec{Name: "wrong", Input: c.shapes, Solution: c.solver(true)}), 0
		report, err := p.Judge(func(input string, _ int) (run.Outcome, error) {
			var output strings.Builder
			runs++
			err := wrong.Solve(&output, strings.NewReader(input))
			return run.Outcome{Output: output.String()}, err
		}, grading.Options{})
		t.Logf("%s: %q after %d cases and %d runs", name, report.Input, report.Passed, runs)
		if err != nil || report.Verdict != WrongAnswer || len(report.Input) > c.longest {
			t.Errorf("%s: %s on %.200q, %v", name, report.Verdict, report.Input, err)
		}
	}
}

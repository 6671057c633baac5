package sums

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
)

// A recurrence defines one row of a table: DP[row][1…3] are counted by hand, and
// each later cell is the sum of its sources.
type recurrence struct {
	first   [3]int
	sources []source
}

// A source names the cell DP[row][n−back].
type source struct{ row, back int }

var recurrences = [...][]recurrence{
	algo.NoRepeat: {
		{[3]int{1, 0, 1}, []source{{1, 1}, {2, 1}}},
		{[3]int{0, 1, 1}, []source{{0, 2}, {2, 2}}},
		{[3]int{0, 0, 1}, []source{{0, 3}, {1, 3}}},
	},
	algo.Unordered: {
		{[3]int{1, 1, 2}, []source{{0, 1}, {1, 1}, {2, 1}}},
		{[3]int{0, 1, 0}, []source{{1, 2}, {2, 2}}},
		{[3]int{0, 0, 1}, []source{{2, 3}}},
	},
	algo.Parity: {
		{[3]int{0, 1, 2}, []source{{1, 1}, {1, 2}, {1, 3}}},
		{[3]int{1, 1, 2}, []source{{0, 1}, {0, 2}, {0, 3}}},
	},
}

// A cell is {row, N}.
type cell = [2]int

// sourcesOf returns the cells that one is the sum of: none up to N = 3.
func sourcesOf(rule algo.Rule, at cell) (sources []cell) {
	for _, s := range recurrences[rule][at[0]].sources {
		if at[1] > 3 {
			sources = append(sources, cell{s.row, at[1] - s.back})
		}
	}
	return sources
}

// valueOf works a cell out from those that read gives.
func valueOf(rule algo.Rule, row, n int, read func(row, n int) int) (ways int) {
	if n <= 3 {
		return recurrences[rule][row].first[n-1]
	}
	for _, s := range recurrences[rule][row].sources {
		ways += read(s.row, n-s.back)
	}
	return ways
}

// fillTable returns DP[row][0…n] modulo modulus. Column 0 is unused.
func fillTable(rule algo.Rule, n, modulus int) [][]int {
	dp := grid.New[int](len(recurrences[rule]), n+1)
	for i := 1; i <= n; i++ {
		for row := range dp {
			dp[row][i] = valueOf(rule, row, i, func(row, n int) int { return dp[row][n] }) % modulus
			kit.Count(1)
		}
	}
	return dp
}

// recurse works out DP[row][n] of each row from the top down, and returns them. It
// remembers its results in memo, unless that is nil.
func recurse(rule algo.Rule, n int, memo map[cell]int) (column []int) {
	var count func(row, n int) int
	count = func(row, n int) int {
		defer kit.Call("DP", row, n)()
		ways, isKnown := memo[cell{row, n}]
		if !isKnown {
			ways = valueOf(rule, row, n, count)
		}
		if memo != nil {
			memo[cell{row, n}] = ways
		}
		return ways
	}
	for row := range recurrences[rule] {
		column = append(column, count(row, n))
	}
	return column
}

package algo

import "errors"

// A rowRecurrence defines one row of a table: DP[row][1…3] are first, and each
// later cell is the sum of its sources.
type rowRecurrence struct {
	first   [3]int
	sources []tableOffset
}

// A tableOffset names the cell DP[row][n−back].
type tableOffset struct{ row, back int }

var recurrences = [...][]rowRecurrence{
	NoRepeat: {
		{[3]int{1, 0, 1}, []tableOffset{{1, 1}, {2, 1}}},
		{[3]int{0, 1, 1}, []tableOffset{{0, 2}, {2, 2}}},
		{[3]int{0, 0, 1}, []tableOffset{{0, 3}, {1, 3}}},
	},
	Unordered: {
		{[3]int{1, 1, 2}, []tableOffset{{0, 1}, {1, 1}, {2, 1}}},
		{[3]int{0, 1, 0}, []tableOffset{{1, 2}, {2, 2}}},
		{[3]int{0, 0, 1}, []tableOffset{{2, 3}}},
	},
	Parity: {
		{[3]int{0, 1, 2}, []tableOffset{{1, 1}, {1, 2}, {1, 3}}},
		{[3]int{1, 1, 2}, []tableOffset{{0, 1}, {0, 2}, {0, 3}}},
	},
}

// SumsRecursive computes DP[row][n] of each row from the top down, modulo [M].
// Without memo it may take exponential time, and n is at most 32; with memo it
// computes each cell once, and n is at most 10,000.
// It reports calls of DP(row, n), their results, and the act recall().
func SumsRecursive(rule Rule, n int, memo bool, observe Observer) ([]int, Work, error) {
	limit := 32
	if memo {
		limit = 10_000
	}
	if err := errors.Join(checkRule(rule), inRange("n", n, 1, limit)); err != nil {
		return nil, Work{}, err
	}
	s := &sumsRecursion{run: run{observe: observe}, rows: recurrences[rule]}
	if memo {
		s.memo = map[[2]int]int{}
	}
	counts := make([]int, len(s.rows))
	for row := range counts {
		counts[row] = s.count(row, n)
	}
	return counts, s.Work, nil
}

type sumsRecursion struct {
	run
	rows []rowRecurrence
	memo map[[2]int]int // nil when nothing is remembered
}

func (s *sumsRecursion) count(row, n int) int {
	if !s.enter("DP", row, n) {
		return 0
	}
	ways, known := s.memo[[2]int{row, n}]
	switch {
	case known:
		s.act("recall")
	case n <= 3:
		ways = s.rows[row].first[n-1]
	default:
		for _, source := range s.rows[row].sources {
			ways = (ways + s.count(source.row, n-source.back)) % M
		}
	}
	if s.memo != nil && !known {
		s.memo[[2]int{row, n}] = ways
		s.Cells++
	}
	s.leave(ways)
	return ways
}

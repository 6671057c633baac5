package algo

import "errors"

// M is the modulus of the counting problems.
const M = 1_000_000_009

// A Rule says which ways to write n as a sum of 1, 2 and 3 count, and how the
// rows of the table DP[row][n] divide them.
type Rule int

// The rules of the three lessons on sums.
const (
	NoRepeat  Rule = iota // ordered, no equal neighbours; row r ends in r+1
	Unordered             // order ignored; the smallest term of row r is r+1
	Parity                // ordered; row 0 has an even number of terms, row 1 an odd number
)

func checkRule(rule Rule) error { return inRange("rule", int(rule), int(NoRepeat), int(Parity)) }

// SumsTaught fills the table DP[row][0…n] modulo modulus from left to right, in
// O(n) time, for n up to 1,000,000 and a modulus from 2 to 2^61. Column 0 is
// unused. It reports the acts read(row, column) and write(row, column), with
// the table as the grid.
func SumsTaught(rule Rule, n, modulus int, observe Observer) ([][]int, Work, error) {
	if err := errors.Join(checkRule(rule), inRange("n", n, 1, 1_000_000), inRange("modulus", modulus, 2, 1<<61)); err != nil {
		return nil, Work{}, err
	}
	dp := &sumsTable{run{observe: observe, grid: newGrid(len(recurrences[rule]), n+1)}, modulus}
	switch rule {
	case NoRepeat:
		dp.noRepeat(n)
	case Unordered:
		dp.unordered(n)
	case Parity:
		dp.parity(n)
	}
	return dp.grid, dp.Work, nil
}

type sumsTable struct {
	run
	modulus int
}

func (dp *sumsTable) noRepeat(n int) {
	dp.start(NoRepeat, n)
	for i := 4; i <= n; i++ {
		dp.set(0, i, dp.at(1, i-1)+dp.at(2, i-1))
		dp.set(1, i, dp.at(0, i-2)+dp.at(2, i-2))
		dp.set(2, i, dp.at(0, i-3)+dp.at(1, i-3))
	}
}

func (dp *sumsTable) unordered(n int) {
	dp.start(Unordered, n)
	for i := 4; i <= n; i++ {
		dp.set(0, i, dp.at(0, i-1)+dp.at(1, i-1)+dp.at(2, i-1))
		dp.set(1, i, dp.at(1, i-2)+dp.at(2, i-2))
		dp.set(2, i, dp.at(2, i-3))
	}
}

func (dp *sumsTable) parity(n int) {
	dp.start(Parity, n)
	for i := 4; i <= n; i++ {
		dp.set(0, i, dp.at(1, i-1)+dp.at(1, i-2)+dp.at(1, i-3))
		dp.set(1, i, dp.at(0, i-1)+dp.at(0, i-2)+dp.at(0, i-3))
	}
}

// start writes columns 1 to 3, which are counted by hand.
func (dp *sumsTable) start(rule Rule, n int) {
	for i := 1; i <= min(n, 3); i++ {
		for row, r := range recurrences[rule] {
			dp.set(row, i, r.first[i-1])
		}
	}
}

func (dp *sumsTable) at(row, i int) int {
	dp.act("read", row, i)
	return dp.grid[row][i]
}

func (dp *sumsTable) set(row, i, value int) {
	dp.grid[row][i] = value % dp.modulus
	dp.Cells++
	dp.act("write", row, i)
}

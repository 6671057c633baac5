package algo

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

package algo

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

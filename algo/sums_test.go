package algo

import (
	"math/big"
	"slices"
	"testing"
)

// plainTable fills DP[row][0…n] a cell at a time.
func plainTable(rule Rule, n, modulus int) [][]int {
	dp := newGrid(len(recurrences[rule]), n+1)
	for i := 1; i <= n; i++ {
		for row, r := range recurrences[rule] {
			if i <= 3 {
				dp[row][i] = r.first[i-1] % modulus
				continue
			}
			for _, source := range r.sources {
				dp[row][i] = (dp[row][i] + dp[source.row][i-source.back]) % modulus
			}
		}
	}
	return dp
}

func TestEveryFormOfSumsCountsWhatBruteForceLists(t *testing.T) {
	for rule := NoRepeat; rule <= Parity; rule++ {
		for n := 1; n <= 16; n++ {
			sums, _ := SumsBrute(rule, n)
			table := plainTable(rule, n, M)
			tiny := plainTable(rule, n, 2)
			exact, _ := SumsExact(rule, n)
			exactTable, _ := SumsExactTable(rule, n)
			for row := range sums {
				want := len(sums[row])
				got := []int{table[row][n], int(exact[row].Int64()), int(exactTable[row][n].Int64())}
				if slices.Min(got) != want || slices.Max(got) != want || tiny[row][n] != want%2 {
					t.Errorf("rule %d, DP[%d][%d]: %v and %d mod 2, want %d", rule, row, n, got, tiny[row][n], want)
				}
			}
		}
	}
}

func TestSumsBruteMatchesPublishedSequences(t *testing.T) {
	for rule, totals := range map[Rule][]int{
		NoRepeat:  {1, 1, 3, 3, 4, 8, 9, 12, 21, 27},      // OEIS A155822
		Unordered: {1, 2, 3, 4, 5, 7, 8, 10, 12, 14},      // A001399
		Parity:    {1, 2, 4, 7, 13, 24, 44, 81, 149, 274}, // A000073
	} {
		for i, want := range totals {
			if sums, _ := SumsBrute(rule, i+1); len(slices.Concat(sums...)) != want {
				t.Errorf("rule %d, n=%d: %v, want %d sums", rule, i+1, sums, want)
			}
		}
	}
}

func TestSumsExactAgreesModuloM(t *testing.T) {
	const n = 100_000
	for rule := NoRepeat; rule <= Parity; rule++ {
		table := plainTable(rule, n, M)
		exact, _ := SumsExact(rule, n)
		for row, count := range exact {
			if got := count.Mod(count, big.NewInt(M)).Int64(); int(got) != table[row][n] {
				t.Errorf("rule %d, row %d: %d, but the table has %d", rule, row, got, table[row][n])
			}
		}
	}
}

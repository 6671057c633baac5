package algo

import (
	"errors"
	"math/big"
)

// SumsExact returns DP[row][n] of each row with no modulus, for n up to
// 100,000. It makes O(n) additions and keeps four columns.
func SumsExact(rule Rule, n int) ([]*big.Int, error) {
	if err := errors.Join(checkRule(rule), inRange("n", n, 1, 100_000)); err != nil {
		return nil, err
	}
	const kept = 4
	var column []*big.Int
	for _, row := range fillExact(rule, n, kept) {
		column = append(column, row[n%kept])
	}
	return column, nil
}

// SumsExactTable returns the table DP[row][0…n] with no modulus, for n up to 10,000.
func SumsExactTable(rule Rule, n int) ([][]*big.Int, error) {
	if err := errors.Join(checkRule(rule), inRange("n", n, 1, 10_000)); err != nil {
		return nil, err
	}
	return fillExact(rule, n, n+1), nil
}

// fillExact stores column i at i % kept.
func fillExact(rule Rule, n, kept int) [][]*big.Int {
	table := make([][]*big.Int, len(recurrences[rule]))
	for row := range table {
		for range kept {
			table[row] = append(table[row], new(big.Int))
		}
	}
	for i := 1; i <= n; i++ {
		for row, r := range recurrences[rule] {
			cell := table[row][i%kept]
			if i <= 3 {
				cell.SetInt64(int64(r.first[i-1]))
				continue
			}
			cell.SetInt64(0)
			for _, source := range r.sources {
				cell.Add(cell, table[source.row][(i-source.back)%kept])
			}
		}
	}
	return table
}

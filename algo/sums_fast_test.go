package algo

import (
	"math/big"
	"slices"
	"sync"
	"testing"
)

// listOrderedSums writes out the ordered sums of n in dictionary order.
func listOrderedSums(n int) [][]int {
	rows, _ := SumsBrute(Parity, n)
	sums := slices.Concat(rows...)
	slices.SortFunc(sums, slices.Compare)
	return sums
}

func TestFastSumsCountWhatBruteForceLists(t *testing.T) {
	for n := 1; n <= 16; n++ {
		noRepeatRows, _ := SumsBrute(NoRepeat, n)
		unorderedRows, _ := SumsBrute(Unordered, n)
		parityRows, _ := SumsBrute(Parity, n)
		want := []int{
			len(slices.Concat(noRepeatRows...)), len(slices.Concat(unorderedRows...)),
			len(parityRows[1]), len(parityRows[0]), len(listOrderedSums(n)),
		}
		noRepeat, _ := SumsNoRepeat(n)
		unordered, _ := SumsUnordered(n)
		odd, even, _ := SumsParity(n)
		ordered, _ := SumsOrdered(n)
		if got := []int{noRepeat, int(unordered.Int64()), odd, even, ordered}; !slices.Equal(got, want) {
			t.Errorf("n = %d: no repeat, unordered, odd, even, ordered = %v, want %v", n, got, want)
		}
	}
}

// verifyModularSums checks the fast forms against a column of each taught table.
func verifyModularSums(t *testing.T, n int, byLastTerm [3]int, wantEven, wantOdd int) {
	want := [4]int{(byLastTerm[0] + byLastTerm[1] + byLastTerm[2]) % M, wantOdd, wantEven, (wantOdd + wantEven) % M}
	noRepeat, _ := SumsNoRepeat(n)
	odd, even, _ := SumsParity(n)
	ordered, _ := SumsOrdered(n)
	if got := [4]int{noRepeat, odd, even, ordered}; got != want {
		t.Fatalf("n = %d: no repeat, odd, even, ordered = %v, want %v", n, got, want)
	}
}

func TestFastSumsAgreeWithPlainTables(t *testing.T) {
	const top = 20_000
	noRepeat := plainTable(NoRepeat, top, M)
	parity := plainTable(Parity, top, M)
	unordered := plainTable(Unordered, top, 1<<61)
	for n := 1; n <= top; n++ {
		verifyModularSums(t, n, [3]int{noRepeat[0][n], noRepeat[1][n], noRepeat[2][n]}, parity[0][n], parity[1][n])
		want := unordered[0][n] + unordered[1][n] + unordered[2][n]
		if got, _ := SumsUnordered(n); got.Int64() != int64(want) {
			t.Fatalf("SumsUnordered(%d) = %v, want %d", n, got, want)
		}
	}
}

// farColumn returns DP[0…rows-1][n] by squaring the matrix of a taught table,
// in which DP[row][n] adds DP[from][n-term] wherever feeds says so.
func farColumn(first [][]int, n int, feeds func(row, from, term int) bool) []int {
	multiply := func(a, b [][]int) [][]int {
		product := newGrid(len(a), len(b[0]))
		for i := range a {
			for j := range b[0] {
				for k := range b {
					product[i][j] = (product[i][j] + a[i][k]*b[k][j]) % M
				}
			}
		}
		return product
	}
	rows := len(first)
	step, state := newGrid(3*rows, 3*rows), newGrid(3*rows, 1)
	for i := range 3 * rows {
		from, term := i%rows, 1+i/rows
		state[i][0] = first[from][4-term]
		if i < 2*rows {
			step[i+rows][i] = 1
		}
		for row := range rows {
			if feeds(row, from, term) {
				step[row][i] = 1
			}
		}
	}
	for distance := n - 3; distance > 0; distance /= 2 {
		if distance%2 == 1 {
			state = multiply(step, state)
		}
		step = multiply(step, step)
	}
	return slices.Concat(state[:rows]...)
}

func TestFastSumsOfLargeNumbers(t *testing.T) {
	noRepeatStart := plainTable(NoRepeat, 3, M)
	parityStart := plainTable(Parity, 3, M)
	numbers, random := []int{tabledTerms - 1, tabledTerms, tabledTerms + 1, 1e18 - 1, 1e18}, seededRandom(3)
	for size := 10; size < 59; size++ {
		numbers = append(numbers, 1<<size+random.IntN(1<<size))
	}
	for _, n := range numbers {
		noRepeat := farColumn(noRepeatStart, n, func(row, from, term int) bool { return term == row+1 && from != row })
		parity := farColumn(parityStart, n, func(row, from, _ int) bool { return from != row })
		verifyModularSums(t, n, [3]int(noRepeat), parity[0], parity[1])

		// With t threes there are (n-3t)/2 + 1 sums. Even and odd t each give
		// a series that falls by three.
		want := new(big.Int)
		for _, first := range []int{n/2 + 1, (n-3)/2 + 1} {
			terms := (first + 2) / 3
			twice := new(big.Int).Mul(big.NewInt(int64(terms)), big.NewInt(int64(2*first-3*(terms-1))))
			want.Add(want, twice.Rsh(twice, 1))
		}
		if got, _ := SumsUnordered(n); got.Cmp(want) != 0 {
			t.Errorf("SumsUnordered(%d) = %v, want %v", n, got, want)
		}
	}
}

func TestRecurrenceGrowsUnderConcurrentCalls(t *testing.T) {
	const top = 50_000
	parity := plainTable(Parity, top, M)
	fresh := recurrence{first: orderedSums.first, weights: orderedSums.weights, table: &termTable{}}
	var callers sync.WaitGroup
	for caller := range 4 {
		callers.Go(func() {
			for n := 6 + caller; n <= top; n += 97 {
				if want := (parity[0][n] + parity[1][n]) % M; fresh.term(n) != want || fresh.farTerm(n) != want {
					t.Errorf("term %d = %d by table and %d by matrix, want %d", n, fresh.term(n), fresh.farTerm(n), want)
				}
			}
		})
	}
	callers.Wait()
}

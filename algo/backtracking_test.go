package algo

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// everyWord counts through all words of that length with digits below base.
func everyWord(base, length int, visit func(digits []int)) {
	for code := range int(math.Pow(float64(base), float64(length))) {
		digits := make([]int, length)
		for i := length - 1; i >= 0; i-- {
			digits[i], code = code%base, code/base
		}
		visit(digits)
	}
}

func TestPermutationsAreTheWordsWithoutRepeats(t *testing.T) {
	for n := 1; n <= 5; n++ {
		for m := 1; m <= n; m++ {
			var want [][]int
			everyWord(n+1, m, func(word []int) {
				if sorted := slices.Compact(slices.Sorted(slices.Values(word))); len(sorted) == m && sorted[0] > 0 {
					want = append(want, word)
				}
			})
			if got, err := Permutations(n, m); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("Permutations(%d, %d) = %v, %v; want %v", n, m, got, err, want)
			}
		}
	}
}

func TestQueensAgreeWithBruteForceAndThePublishedCounts(t *testing.T) {
	for i, want := range []int{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712} { // OEIS A000170
		if got, err := Queens(i + 1); got != want || err != nil {
			t.Errorf("Queens(%d) = %d, %v; want %d", i+1, got, err, want)
		}
		if got, _ := QueensBrute(i + 1); i < maxBruteQueens && got != want {
			t.Errorf("QueensBrute(%d) = %d, want %d", i+1, got, want)
		}
	}
}

func TestSubsetsWithSumAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1182))
	for range 300 {
		values, sum, want := make([]int, 1+random.IntN(8)), random.IntN(9)-4, 0
		for i := range values {
			values[i] = random.IntN(7) - 3
		}
		everyWord(2, len(values), func(taken []int) {
			total := 0
			for i, value := range values {
				total += taken[i] * value
			}
			if total == sum && slices.Contains(taken, 1) {
				want++
			}
		})
		if got, err := SubsetsWithSum(sum, values); got != want || err != nil {
			t.Fatalf("SubsetsWithSum(%d, %v) = %d, %v; want %d", sum, values, got, err, want)
		}
	}
}

func TestInsertOperatorsAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 14888))
	for range 200 {
		numbers, counts := []int{1 + random.IntN(9)}, make([]int, 4)
		for range 1 + random.IntN(5) {
			numbers = append(numbers, 1+random.IntN(9))
			counts[random.IntN(4)]++
		}
		var results []int
		everyWord(4, len(numbers)-1, func(ops []int) {
			value, used := float64(numbers[0]), make([]int, 4)
			for i, op := range ops {
				next := float64(numbers[i+1])
				value = []float64{value + next, value - next, value * next, math.Trunc(value / next)}[op]
				used[op]++
			}
			if slices.Equal(used, counts) {
				results = append(results, int(value))
			}
		})
		if largest, smallest, err := InsertOperators(numbers, counts); largest != slices.Max(results) || smallest != slices.Min(results) || err != nil {
			t.Fatalf("InsertOperators(%v, %v) = %d, %d, %v; the results are %v", numbers, counts, largest, smallest, err, results)
		}
	}
}

func TestBacktrackingRefusesBadArguments(t *testing.T) {
	last := func(results ...any) any { return results[len(results)-1] }
	for i, err := range []any{
		last(Permutations(10, 1)), last(Permutations(3, 4)), last(Queens(0)), last(Queens(17)), last(QueensBrute(9)),
		last(SubsetsWithSum(0, nil)), last(SubsetsWithSum(0, []int{math.MaxInt})),
		last(InsertOperators([]int{1, 0}, []int{0, 0, 0, 1})), last(InsertOperators([]int{1, 1}, nil)),
		last(InsertOperators([]int{1, 1}, []int{2, -1, 0, 0})),
		last(InsertOperators([]int{100, 100, 100, 100, 100}, []int{0, 0, 4, 0})),
	} {
		if err == nil {
			t.Errorf("call %d gave no error", i)
		}
	}
}

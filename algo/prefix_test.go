package algo

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func valuesForRanges(random *rand.Rand, n, low, high int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = low + random.IntN(high-low+1)
	}
	return values
}

func positionsInOrder(random *rand.Rand, n int) (first, last int) {
	a, b := 1+random.IntN(n), 1+random.IntN(n)
	return min(a, b), max(a, b)
}

func TestPrefixSumsAgreeWithVisitingEachCell(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 0))
	for range 500 {
		n := 1 + random.IntN(6)
		var square [][]int
		for range n {
			square = append(square, valuesForRanges(random, n, -9, 9))
		}
		var (
			ranges     [][2]int
			rectangles [][4]int
			orders     [][3]int
		)
		inRanges, inRectangles, raised := make([]int, 4), make([]int, 4), slices.Clone(square[0])
		for i := range 4 {
			top, bottom := positionsInOrder(random, n)
			left, right := positionsInOrder(random, n)
			k := random.IntN(9) - 4
			ranges, rectangles, orders = append(ranges, [2]int{left, right}), append(rectangles, [4]int{top, left, bottom, right}), append(orders, [3]int{left, right, k})
			for c := left - 1; c < right; c++ {
				inRanges[i] += square[0][c]
				raised[c] += k
				for _, row := range square[top-1 : bottom] {
					inRectangles[i] += row[c]
				}
			}
		}
		if got, err := RangeSums(square[0], ranges); err != nil || !slices.Equal(got, inRanges) {
			t.Fatalf("%v, %v: %v, %v; want %v", square[0], ranges, got, err, inRanges)
		}
		if got, err := RectangleSums(square, rectangles); err != nil || !slices.Equal(got, inRectangles) {
			t.Fatalf("%v, %v: %v, %v; want %v", square, rectangles, got, err, inRectangles)
		}
		if got, err := AddToRanges(square[0], orders); err != nil || !slices.Equal(got, raised) {
			t.Fatalf("%v, %v: %v, %v; want %v", square[0], orders, got, err, raised)
		}
	}
}

func TestPrefixSumsRefuseARangeOutside(t *testing.T) {
	for _, r := range [][2]int{{0, 1}, {2, 1}, {1, 3}} {
		_, first := RangeSums([]int{1, 2}, [][2]int{r})
		_, second := RectangleSums(newGrid(2, 2), [][4]int{{1, r[0], 1, r[1]}})
		if _, third := AddToRanges([]int{1, 2}, [][3]int{{r[0], r[1], 1}}); first == nil || second == nil || third == nil {
			t.Errorf("%v: %v, %v, %v", r, first, second, third)
		}
	}
}

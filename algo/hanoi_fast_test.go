package algo

import (
	"slices"
	"testing"
)

func TestHanoiFormsMakeTheShortestSolution(t *testing.T) {
	for n := 1; n <= 8; n++ {
		want, _ := HanoiBrute(n)
		moves, err := Hanoi(n)
		if err != nil {
			t.Fatal(err)
		}
		for range 2 { // a sequence can be read again
			if got := slices.Collect(moves); !slices.Equal(got, want) {
				t.Fatalf("Hanoi(%d) = %v, want %v", n, got, want)
			}
		}
		for i, move := range want {
			if got, _ := HanoiMove(n, i+1); got != move {
				t.Errorf("HanoiMove(%d, %d) = %v, want %v", n, i+1, got, move)
			}
		}
		if count, _ := HanoiCount(n); count.Int64() != int64(len(want)) {
			t.Errorf("HanoiCount(%d) = %v, want %d", n, count, len(want))
		}
	}
}

func TestHanoiMoveAgreesWithDescendingTheRecursion(t *testing.T) {
	var descend func(n, k, from, by, to int) Move
	descend = func(n, k, from, by, to int) Move {
		switch middle := 1 << (n - 1); {
		case k < middle:
			return descend(n-1, k, from, to, by)
		case k > middle:
			return descend(n-1, k-middle, by, from, to)
		}
		return Move{n, from, to}
	}
	random := seededRandom(1)
	for n := 1; n <= 60; n++ {
		last := 1<<n - 1
		for _, k := range []int{1, 1 << (n - 1), last, 1 + random.IntN(last), 1 + random.IntN(last)} {
			if got, _ := HanoiMove(n, k); got != descend(n, k, 1, 2, 3) {
				t.Errorf("HanoiMove(%d, %d) = %v, want %v", n, k, got, descend(n, k, 1, 2, 3))
			}
		}
	}
}

func TestHanoiStreamsWithoutAllocating(t *testing.T) {
	moves, _ := Hanoi(30)
	read := 0
	take := func(Move) bool { read++; return read%100_000 != 0 }
	if allocations := testing.AllocsPerRun(1, func() { moves(take) }); allocations != 0 || read != 200_000 {
		t.Errorf("read %d moves with %v allocations, want 200000 with none", read, allocations)
	}
}

func TestHanoiCountPasses64Bits(t *testing.T) {
	const want = "1267650600228229401496703205375"
	if count, _ := HanoiCount(100); count.String() != want {
		t.Errorf("HanoiCount(100) = %v, want %s", count, want)
	}
}

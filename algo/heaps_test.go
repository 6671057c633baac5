package algo

import (
	"math"
	"slices"
	"testing"
)

func TestAbsoluteHeapPopsAgreesWithScanning(t *testing.T) {
	random := seededRandom(1)
	for range 300 {
		commands := slices.Concat([]int{0, math.MaxInt32, -math.MaxInt32}, shortListOfValues(random, 30, -4, 4), make([]int, random.IntN(30)))
		var held, want []int
		for _, x := range commands {
			if x != 0 {
				held = append(held, x)
				continue
			}
			best := 0
			for _, y := range held {
				if best == 0 || y*y < best*best || y == -best && y < 0 {
					best = y
				}
			}
			if want = append(want, best); best != 0 {
				held = withoutIndex(held, slices.Index(held, best))
			}
		}
		if got, err := AbsoluteHeapPops(commands); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%v: %v, %v; want %v", commands, got, err, want)
		}
	}
}

func TestLeastMergeCostAgreesWithTryingEveryMerge(t *testing.T) {
	var best func(piles []int) int
	best = func(piles []int) int {
		if len(piles) == 1 {
			return 0
		}
		least := math.MaxInt
		for i := range piles {
			for j := range i {
				rest := withoutIndex(piles, i)
				rest[j] += piles[i]
				least = min(least, rest[j]+best(rest))
			}
		}
		return least
	}
	random := seededRandom(1)
	for range 200 {
		sizes := shortListOfValues(random, 6, 0, 9)
		if got, err := LeastMergeCost(sizes); err != nil || got != best(sizes) {
			t.Fatalf("%v: %d, %v", sizes, got, err)
		}
	}
}

func TestFewestRoomsAgreesWithTryingEveryAssignment(t *testing.T) {
	var fits func(classes [][2]int, rooms int, given []int) bool
	fits = func(classes [][2]int, rooms int, given []int) bool {
		if len(given) == len(classes) {
			return true
		}
		next := classes[len(given)]
		for room := range rooms {
			isFree := true
			for i, taken := range given {
				isFree = isFree && (taken != room || classes[i][1] <= next[0] || next[1] <= classes[i][0])
			}
			if isFree && fits(classes, rooms, append(given, room)) {
				return true
			}
		}
		return false
	}
	random := seededRandom(1)
	for range 500 {
		var classes [][2]int
		for _, start := range shortListOfValues(random, 7, 0, 6) {
			classes = append(classes, [2]int{start, start + 1 + random.IntN(4)})
		}
		if got, err := FewestRooms(classes); err != nil || !fits(classes, got, nil) || fits(classes, got-1, nil) {
			t.Fatalf("%v: %d, %v", classes, got, err)
		}
	}
}

func TestHeapsRefuseBadArguments(t *testing.T) {
	wantRefusals(t, refusalOf(AbsoluteHeapPops([]int{math.MinInt32})), refusalOf(LeastMergeCost([]int{-1})), refusalOf(FewestRooms([][2]int{{1, 1}})))
}

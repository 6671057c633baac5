package algo

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"
)

func cheapestOfEveryPainting(costs [][3]int, previous int) int {
	if len(costs) == 0 {
		return 0
	}
	best := math.MaxInt
	for colour, cost := range costs[0] {
		if colour != previous {
			best = min(best, cost+cheapestOfEveryPainting(costs[1:], colour))
		}
	}
	return best
}

func TestHousePaintingCostAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1149))
	for range 300 {
		costs := make([][3]int, 1+random.IntN(7))
		for i := range costs {
			costs[i] = [3]int{random.IntN(9), random.IntN(9), random.IntN(9)}
		}
		if got, err := HousePaintingCost(costs); got != cheapestOfEveryPainting(costs, -1) || err != nil {
			t.Fatalf("HousePaintingCost(%v) = %d, %v", costs, got, err)
		}
	}
}

func TestConsultingPayAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 14501))
	for range 300 {
		jobs, want := make([][2]int, 1+random.IntN(8)), 0
		for i := range jobs {
			jobs[i] = [2]int{1 + random.IntN(4), random.IntN(20)}
		}
		for chosen := range 1 << len(jobs) {
			var busy uint
			days, pay := 0, 0
			for i, job := range jobs {
				if chosen>>i&1 == 1 {
					busy, days, pay = busy|(1<<job[0]-1)<<i, days+job[0], pay+job[1]
				}
			}
			if bits.OnesCount(busy) == days && bits.Len(busy) <= len(jobs) {
				want = max(want, pay)
			}
		}
		if got, err := ConsultingPay(jobs); got != want || err != nil {
			t.Fatalf("ConsultingPay(%v) = %d, %v; want %d", jobs, got, err, want)
		}
	}
}

func TestLargestRunSumAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1912))
	for range 300 {
		values, want := make([]int, 1+random.IntN(8)), math.MinInt
		for end := range values {
			values[end] = random.IntN(13) - 7
			for start, sum := end, 0; start >= 0; start-- {
				sum += values[start]
				want = max(want, sum)
			}
		}
		if got, err := LargestRunSum(values); got != want || err != nil {
			t.Fatalf("LargestRunSum(%v) = %d, %v; want %d", values, got, err, want)
		}
	}
}

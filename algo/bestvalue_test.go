package algo

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestStepsToOneMatchesASearchUpFromOne(t *testing.T) {
	const most = 20_000
	distance := map[int]int{1: 0}
	for queue := []int{1}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		if got, err := StepsToOne(n); got != distance[n] || err != nil {
			t.Fatalf("%d: %d, %v, want %d", n, got, err, distance[n])
		}
		for _, next := range []int{n + 1, 2 * n, 3 * n} {
			if _, seen := distance[next]; !seen && next <= most {
				distance[next], queue = distance[n]+1, append(queue, next)
			}
		}
	}
	// No step does more than divide by 3.
	if got, _ := StepsToOne(450_283_905_890_997_363); got != 37 {
		t.Errorf("3^37 takes %d steps", got)
	}
}

func TestClimbStairsMatchesEveryChoiceOfStairs(t *testing.T) {
	random := rand.New(rand.NewPCG(2579, 0))
	for range 300 {
		scores := make([]int, 1+random.IntN(10))
		for i := range scores {
			scores[i] = 1 + random.IntN(20)
		}
		want := 0
		for chosen := range 1 << len(scores) {
			total, steps := 0, ""
			for i, score := range scores {
				total, steps = total+chosen>>i&1*score, steps+[]string{"-", "x"}[chosen>>i&1]
			}
			if strings.HasSuffix(steps, "x") && !strings.Contains(steps, "xxx") && !strings.Contains(steps, "--") {
				want = max(want, total)
			}
		}
		if got, err := ClimbStairs(scores); got != want || err != nil {
			t.Fatalf("%v: %d, %v, want %d", scores, got, err, want)
		}
	}
}

func TestTriangleSumMatchesEveryPath(t *testing.T) {
	random := rand.New(rand.NewPCG(1932, 0))
	for range 200 {
		triangle := make([][]int, 1+random.IntN(8))
		for r := range triangle {
			for range r + 1 {
				triangle[r] = append(triangle[r], random.IntN(10))
			}
		}
		want := 0
		for turns := range 1 << (len(triangle) - 1) {
			total, c := 0, 0
			for r, row := range triangle {
				total, c = total+row[c], c+turns>>r&1
			}
			want = max(want, total)
		}
		if got, err := TriangleSum(triangle); got != want || err != nil {
			t.Fatalf("%v: %d, %v, want %d", triangle, got, err, want)
		}
	}
}

func TestBestValuesNameTheirLimits(t *testing.T) {
	cause := func(_ int, err error) error { return err }
	for limit, err := range map[string]error{
		"1 to 1000000000000000000": cause(StepsToOne(0)),
		"1 to 3000":                cause(ClimbStairs(nil)),
		"1 to 100000":              cause(ClimbStairs([]int{5, 0})),
		"1 to 5000":                cause(TriangleSum(nil)),
		"1 values, want 2":         cause(TriangleSum([][]int{{1}, {2}})),
		"0 to 99999":               cause(TriangleSum([][]int{{-1}})),
	} {
		if err == nil || !strings.Contains(err.Error(), limit) {
			t.Errorf("got %v, want %q", err, limit)
		}
	}
}

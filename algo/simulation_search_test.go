package algo

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// relaxLabels lowers each cell's label to a joined neighbour's plus cost, until none changes.
func relaxLabels(labels [][]int, cost int, joins func(r, c int, near [2]int) bool) {
	for changed := true; changed; {
		changed = false
		for r, c := range everyCellOf(labels) {
			for _, near := range cellsBesideOf(labels, r, c) {
				if label := labels[near[0]][near[1]] + cost; label < labels[r][c] && joins(r, c, near) {
					labels[r][c], changed = label, true
				}
			}
		}
	}
}

// groupsByRelaxing lists the cells of each group of joined cells.
func groupsByRelaxing(cells [][]int, joins func(a, b int) bool) map[int][][2]int {
	labels, groups := newGrid(len(cells), len(cells[0])), map[int][][2]int{}
	for r, c := range everyCellOf(cells) {
		labels[r][c] = 100*r + c
	}
	relaxLabels(labels, 0, func(r, c int, near [2]int) bool { return joins(cells[r][c], cells[near[0]][near[1]]) })
	for r, c := range everyCellOf(cells) {
		groups[labels[r][c]] = append(groups[labels[r][c]], [2]int{r, c})
	}
	return groups
}

func TestLargestSafeAreaAgreesWithWallingByRecursion(t *testing.T) {
	var best func(lab [][]int, walls, from int) int
	best = func(lab [][]int, walls, from int) (safe int) {
		if walls == 0 {
			for _, group := range groupsByRelaxing(lab, func(a, b int) bool { return a != 1 && b != 1 }) {
				if !slices.ContainsFunc(group, func(at [2]int) bool { return lab[at[0]][at[1]] != 0 }) {
					safe += len(group)
				}
			}
			return safe
		}
		for r, c := range everyCellOf(lab) {
			if lab[r][c] == 0 && 8*r+c >= from {
				lab[r][c] = 1
				safe = max(safe, best(lab, walls-1, 8*r+c))
				lab[r][c] = 0
			}
		}
		return safe
	}
	random := rand.New(rand.NewPCG(5, 0))
	for i := range 24 {
		size := [][2]int{{3, 4}, {2, 8}, {8, 2}, {4, 4}}[i%4] // a full side shows a virus that wraps around
		lab := boardOfValues(random, size[0], size[1], 0, 0, 0, 0, 1, 2)
		if got, err := LargestSafeArea(lab); got != best(lab, 3, 0) || err != nil {
			t.Fatalf("%v: %d, %v; want %d", lab, got, err, best(lab, 3, 0))
		}
	}
}

func TestLeastShopDistanceAgreesWithEverySubset(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 0))
	for range 60 {
		city := boardOfValues(random, 4, 4, 0, 0, 1, 1, 2)
		city[random.IntN(4)][random.IntN(4)] = 2
		shops := cellsHolding(city, 2)
		keep, want := 1+random.IntN(len(shops)), math.MaxInt
		for subset := uint(1); subset < 1<<len(shops); subset++ {
			if bits.OnesCount(subset) > keep {
				continue
			}
			distances, total := boardOfValues(random, 4, 4, 99), 0
			for i, shop := range shops {
				distances[shop[0]][shop[1]] -= 99 * int(subset>>i&1)
			}
			relaxLabels(distances, 1, func(int, int, [2]int) bool { return true })
			for _, house := range cellsHolding(city, 1) {
				total += distances[house[0]][house[1]]
			}
			want = min(want, total)
		}
		if kept, got, err := BestShops(keep, city); got != want || len(kept) != keep || err != nil {
			t.Fatalf("%d of %v: %v, %d, %v; want %d", keep, city, kept, got, err, want)
		}
	}
}

func TestMigrationDaysAgreesWithRelaxedGroups(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 0))
	for range 200 {
		side, low := 1+random.IntN(5), 1+random.IntN(4)
		start, high := boardOfValues(random, side, side, 0, 1, 2, 4, 7, 9, 12), low+random.IntN(4)
		land, want := cloneGrid(start), 0
		for ; ; want++ {
			groups := groupsByRelaxing(land, func(a, b int) bool { return low <= max(a-b, b-a) && max(a-b, b-a) <= high })
			if len(groups) == side*side {
				break
			}
			for _, group := range groups {
				sum := 0
				for _, at := range group {
					sum += land[at[0]][at[1]]
				}
				for _, at := range group {
					land[at[0]][at[1]] = sum / len(group)
				}
			}
		}
		if got, err := MigrationDays(low, high, start); got != want || err != nil {
			t.Fatalf("%d %d %v: %d, %v; want %d", low, high, start, got, err, want)
		}
	}
}

func TestSharkSecondsAgreesWithRelaxedDistances(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 0))
	for range 100 {
		const far = 999
		side := 2 + random.IntN(6)
		sea, at := boardOfValues(random, side, side, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 6), []int{0, random.IntN(side), random.IntN(side)}
		sea[at[1]][at[2]] = 9
		got, err := SharkSeconds(sea)
		start, want := cloneGrid(sea), 0
		for size, hunger := 2, 2; at[0] < far; {
			distances := boardOfValues(random, side, side, far)
			want, sea[at[1]][at[2]], distances[at[1]][at[2]] = want+at[0], 0, 0
			relaxLabels(distances, 1, func(r, c int, _ [2]int) bool { return sea[r][c] <= size })
			at = []int{far}
			for r, c := range everyCellOf(sea) {
				if 0 < sea[r][c] && sea[r][c] < size && distances[r][c] < at[0] {
					at = []int{distances[r][c], r, c}
				}
			}
			if hunger--; hunger == 0 {
				size, hunger = size+1, size+1
			}
		}
		if got != want || err != nil {
			t.Fatalf("%v: %d, %v; want %d", start, got, err, want)
		}
	}
}

func TestIceLeftAgreesWithFlippingAndTransposing(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 0))
	for range 100 {
		n := 1 + random.IntN(3)
		start, levels := boardOfValues(random, 1<<n, 1<<n, 0, 1, 2, 3, 5, 8, 9), make([]int, random.IntN(6))
		ice := cloneGrid(start)
		for i := range levels {
			levels[i] = random.IntN(n + 1)
			size := 1 << levels[i]
			for block := range slices.Chunk(ice, size) {
				slices.Reverse(block)
			}
			turned := cloneGrid(ice)
			for r, c := range everyCellOf(ice) {
				turned[r][c] = ice[r/size*size+c%size][c/size*size+r%size]
			}
			for r, c := range everyCellOf(ice) {
				icy := slices.DeleteFunc(cellsBesideOf(ice, r, c), func(at [2]int) bool { return turned[at[0]][at[1]] == 0 })
				if ice[r][c] = turned[r][c]; len(icy) < 3 && ice[r][c] > 0 {
					ice[r][c]--
				}
			}
		}
		var want [2]int
		for _, group := range groupsByRelaxing(ice, func(a, b int) bool { return a*b > 0 }) {
			for _, at := range group {
				if amount := ice[at[0]][at[1]]; amount > 0 {
					want = [2]int{want[0] + amount, max(want[1], len(group))}
				}
			}
		}
		got, _ := Firestorm(n, start, levels)
		if total, lump, err := IceLeft(n, start, levels); [2]int{total, lump} != want || !reflect.DeepEqual(got, ice) || err != nil {
			t.Fatalf("%v %v: %v, %d, %d, %v; want %v, %v", start, levels, got, total, lump, err, ice, want)
		}
	}
}

package algo

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/algonote/algonote/internal/grid"
)

// estatesByRelabelling gives each house the least label beside it, until none changes.
func estatesByRelabelling(cells [][]int) []int {
	labels := grid.Of(len(cells), len(cells[0]), func(r, c int) int { return cells[r][c] * (100*r + c + 1) })
	for range len(cells) * len(cells[0]) {
		for r, row := range labels {
			for c := range row {
				for _, other := range []*int{&labels[max(r-1, 0)][c], &row[max(c-1, 0)]} {
					if least := min(*other, row[c]); least > 0 {
						*other, row[c] = least, least
					}
				}
			}
		}
	}
	sizes := map[int]int{}
	for _, label := range slices.Concat(labels...) {
		sizes[label]++
	}
	delete(sizes, 0)
	return slices.Sorted(maps.Values(sizes))
}

func TestEstateSizesAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2667))
	for range 300 {
		cells := grid.Of(1+random.IntN(7), 1+random.IntN(7), func(_, _ int) int { return random.IntN(2) })
		if got, err := EstateSizes(cells); !slices.Equal(got, estatesByRelabelling(cells)) || err != nil {
			t.Fatalf("EstateSizes(%v) = %v, %v", cells, got, err)
		}
	}
}

func TestKnightDistanceAgreesWithFloyd(t *testing.T) {
	for side := 4; side <= 7; side++ {
		moves := grid.Of(side*side, side*side, func(a, b int) int {
			switch rows, columns := a/side-b/side, a%side-b%side; rows*rows + columns*columns {
			case 0:
				return 0
			case 5:
				return 1
			}
			return 99
		})
		for via := range moves {
			for a := range moves {
				for b := range moves {
					moves[a][b] = min(moves[a][b], moves[a][via]+moves[via][b])
				}
			}
		}
		for a := range moves {
			for b, want := range moves[a] {
				if got, err := KnightDistance(side, a/side, a%side, b/side, b%side); got != want || err != nil {
					t.Fatalf("on side %d from %d to %d: %d, %v; want %d", side, a, b, got, err, want)
				}
			}
		}
	}
}

func TestWallBreakingPathAgreesWithRemovingEachWall(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2206))
	for range 1000 {
		rows, columns := 1+random.IntN(5), 1+random.IntN(5)
		maze, want := grid.Of(rows, columns, func(r, c int) int { return min(r+c, random.IntN(2)) }), -1
		for removed := range rows * columns {
			cells, _ := MazePathBrute(grid.Of(rows, columns, func(r, c int) int {
				if r*columns+c == removed {
					return 1
				}
				return 1 - maze[r][c]
			}))
			if cells > 0 && (want < 0 || cells < want) {
				want = cells
			}
		}
		if got, err := WallBreakingPath(maze); got != want || err != nil {
			t.Fatalf("WallBreakingPath(%v) = %d, %v; want %d", maze, got, err, want)
		}
	}
}

package setter

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/tiling"
	"github.com/algonote/algonote/judge/problem"
)

// MaxTileNumber is the largest number that a tile may have.
const MaxTileNumber = 19_000

// Floor completes a problem about tiling a floor whose side is up to 2^maxK.
func Floor(d Definition, maxK int) Definition {
	d.Tuning.Signature = "func(k, x, y int) [][]int"
	d.Spec.Input = []problem.Shape{
		problem.Int("k", 1, maxK).Reads(1, 11),
		problem.Line(problem.Int("x", 1, "1<<k"), problem.Int("y", 1, "1<<k")),
	}
	d.Spec.Solution, d.Spec.Check, d.Spec.MemoryLimit = algo.Tromino, checkTiling, 512
	d.Spec.Cases, d.Spec.OnlyCases = func(random *rand.Rand) []string { return holeCases(random, maxK) }, true
	d.Right = map[string]any{"tiles numbered downwards": Tiling}
	return d
}

func hole(k, x, y int) string { return Line(k) + Line(x, y) }

func holeCases(random *rand.Rand, maxK int) []string {
	var cases []string
	for _, k := range UpTo(2) {
		for _, x := range UpTo(1 << k) {
			for _, y := range UpTo(1 << k) {
				cases = append(cases, hole(k, x, y))
			}
		}
	}
	if maxK <= 2 {
		return cases
	}
	for k := maxK; k > 2; k-- {
		side := 1 << k
		cases = append(cases, hole(k, 1, 1), hole(k, side, side), hole(k, side/2, side/2+1), hole(k, side/2+1, side/2))
		for range 3 {
			cases = append(cases, hole(k, Between(random, 1, side), Between(random, 1, side)))
		}
	}
	return cases
}

// checkTiling accepts any valid tiling, and otherwise names the first fault.
func checkTiling(k, x, y int, output string) error {
	var rows [][]int
	for line := range strings.Lines(strings.TrimSpace(output)) {
		var row []int
		for word := range strings.FieldsSeq(line) {
			tile, err := strconv.Atoi(word)
			if err != nil {
				return message.New("row %d holds %q, which is no tile number",
					"%d번째 줄에 타일 번호가 아닌 값이 있습니다: %q", len(rows)+1, message.Clip(word, 60))
			}
			row = append(row, tile)
		}
		rows = append(rows, row)
	}
	if fault := tiling.Fault(rows, k, x, y, MaxTileNumber); fault != nil {
		return fault
	}
	return nil
}

// Tiling is a learner's solution. It numbers its tiles downwards, unlike the judge's own answer.
func Tiling(k, x, y int) [][]int {
	floor, tile := grid.New[int](1<<k, 1<<k), MaxTileNumber+1
	floor[1<<k-y][x-1] = -1
	var cover func(top, left, size int)
	cover = func(top, left, size int) {
		if size /= 2; size == 0 {
			return
		}
		tile--
		for i := range 4 {
			if r, c := top+i/2*size, left+i%2*size; floor[r][c] == 0 && IsPlain(floor, r, c, size) {
				floor[top+size-1+i/2][left+size-1+i%2] = tile
			}
		}
		for i := range 4 {
			cover(top+i/2*size, left+i%2*size, size)
		}
	}
	cover(0, 0, 1<<k)
	return floor
}

// Renumbered is Tiling with other numbers on the tiles.
func Renumbered(number func(tile int) int) func(k, x, y int) [][]int {
	return func(k, x, y int) [][]int {
		floor := Tiling(k, x, y)
		for _, row := range floor {
			for c, tile := range row {
				if tile > 0 {
					row[c] = number(tile)
				}
			}
		}
		return floor
	}
}

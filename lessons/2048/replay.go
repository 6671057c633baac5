package game2048

import (
	"math"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
)

// The first way of the lesson: list every sequence of moves, and play each from the start.

// slideByRotating moves in place, with only the upward move written out. It calls
// done after each of its five stages.
func slideByRotating(tiles [][]int, dir algo.Direction, done func()) {
	for _, stage := range [...]func(){
		func() { rotate(tiles, turnsOf(dir)) },
		func() { shift(tiles) },
		func() { merge(tiles) },
		func() { shift(tiles) },
		func() { rotate(tiles, (4-turnsOf(dir))%4) },
	} {
		stage()
		done()
	}
}

// turnsOf gives the quarter turns that make a direction point up.
func turnsOf(dir algo.Direction) int { return (int(dir) + 1) % 4 }

func rotate(tiles [][]int, clockwiseTurns int) {
	for range clockwiseTurns {
		slices.Reverse(tiles)
		for r := range tiles {
			for c := range r {
				tiles[r][c], tiles[c][r] = tiles[c][r], tiles[r][c]
			}
		}
	}
}

// shift moves the tiles of each column up, closing the gaps.
func shift(tiles [][]int) {
	for c := range tiles {
		free := 0
		for _, row := range tiles {
			if tile := row[c]; tile != 0 {
				row[c] = 0
				tiles[free][c] = tile
				free++
			}
		}
	}
}

// merge joins equal neighbours from the top down. The gap left under a merged
// tile keeps it from merging again.
func merge(tiles [][]int) {
	for r := 1; r < len(tiles); r++ {
		for c, tile := range tiles[r] {
			if tiles[r-1][c] == tile {
				tiles[r-1][c], tiles[r][c] = 2*tile, 0
			}
		}
	}
}

// A tally is what a search has done so far.
type tally struct{ calls, slides, best int }

// enter counts a call. Now and then it shows the progress, which lets the reader cancel.
func (t *tally) enter(f *kit.Frame, at path) {
	const callsBetweenChecks = 64
	if t.calls++; t.calls%callsBetweenChecks == 0 {
		done := 0.0
		for i := range len(at) {
			done += math.Ldexp(float64(at.move(i)), -2*(i+1))
		}
		f.Progress(done)
		f.Check(f.Context().Err())
	}
}

// A scene is what one step shows.
type scene struct {
	tally
	tiles [][]int
}

type replay struct {
	scene
	frame    *kit.Frame
	start    [][]int
	moves    int
	isPlayer bool
}

func (r *replay) backtrack(chosen path) {
	r.enter(r.frame, chosen)
	if r.tiles = r.start; r.isPlayer {
		defer kit.Call("BT", chosen.directions()...)()
		r.sayChosen(chosen)
	}
	if len(chosen) < r.moves {
		for dir := algo.Left; dir <= algo.Up; dir++ {
			r.backtrack(chosen.then(dir))
		}
		return
	}
	tiles := grid.Clone(r.start)
	for i := range len(chosen) {
		slideByRotating(tiles, chosen.move(i), func() {})
		if r.slides++; i == len(chosen)-1 {
			r.best = max(r.best, largest(tiles))
		}
		if r.isPlayer {
			r.tiles = grid.Clone(tiles)
			kit.Step("%s 가운데 %d번째 이동(%v)을 했습니다. 가장 큰 타일은 %d입니다.", chosen.arrows(), i+1, chosen.move(i), largest(tiles)).At("처음 판에서부터 차례로 밉니다.")
		}
	}
}

func (r *replay) sayChosen(chosen path) {
	const descending = "하나 붙이고 내려갑니다."
	var step kit.Moment
	switch {
	case chosen == "":
		step = kit.Step("빈 목록에서 시작합니다. 첫 방향으로 넷을 차례로 붙여 봅니다.").At("v는 지금까지 고른 방향의 목록입니다.")
	case len(chosen) < r.moves:
		step = kit.Step("방향을 %d개 골랐습니다. 판은 그대로 두고 다음 방향 넷을 차례로 붙여 봅니다.", len(chosen)).At(descending)
	default:
		step = kit.Step("방향을 다 골랐습니다(%s). 처음 판을 복사해서 그대로 밀어 봅니다.", chosen.arrows()).At(descending)
	}
	if chosen == "01" {
		step.AskCall([]int{0, 1})
	}
}

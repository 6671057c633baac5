package game2048

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/board"
	"github.com/algonote/algonote/kit/lesson"
	p12100 "github.com/algonote/algonote/problems/12100"
)

func boardInput() board.Input {
	return board.Input{
		Problem: p12100.Definition().Problem(), MaxSide: 20,
		Presets: []board.Preset{
			{Name: "본문의 판", Build: board.Fixed([][]int{{16, 0, 8, 16}, {2, 16, 2, 16}, {2, 4, 0, 16}, {16, 8, 8, 2}})},
			{Name: "작은 판", Build: board.Fixed([][]int{{2, 0, 2}, {0, 4, 0}, {8, 0, 0}})},
			{Name: "모두 2", Build: func(side int) [][]int { return grid.Of(side, side, func(int, int) int { return 2 }) }},
			{Name: "꽉 막힌 판", Build: func(side int) [][]int { return grid.Of(side, side, func(r, c int) int { return 2 << ((r + c) % 2) }) }},
		},
		Random: func(side int, rng *rand.Rand) [][]int {
			return grid.Of(side, side, func(int, int) int { return [...]int{0, 2, 4, 8, 16}[rng.IntN(5)] })
		},
		Resize: func(tiles [][]int, side int) [][]int {
			return grid.Of(side, side, func(r, c int) int {
				if max(r, c) >= len(tiles) {
					return 0
				}
				return tiles[r][c]
			})
		},
	}
}

// readBoard adds the controls of a board and applies a click on editableBoard.
func readBoard(f *kit.Frame) [][]int {
	const largestByClick = 1024
	defer f.More()()
	tiles := boardInput().Read(f)
	brush := f.Choice("칸을 누르면", "두 배로", "절반으로", "지우기")
	if cell, _, touched := f.Clicked("칸", len(tiles), len(tiles)); touched {
		tile := &tiles[cell[0]][cell[1]]
		*tile = [...]int{max(2, *tile*2), *tile / 2, 0}[brush]
		if *tile == 1 || brush == 0 && *tile > largestByClick {
			*tile = 0
		}
		board.Keep(f, tiles)
	}
	return tiles
}

func editableBoard(tiles [][]int) *kit.Scene {
	drawn := drawBoard(tiles, nil)
	drawn.OnClick("칸", "칸을 눌러 고치세요. 키보드: 화살표, Enter", len(tiles), len(tiles))
	return drawn.Scene
}

// addStart adds the board that a search starts from, beside a larger view.
func addStart(f *kit.Frame, tiles [][]int) {
	drawn := editableBoard(tiles)
	drawn.PerRow = 3
	f.Scene("처음 판", drawn)
}

func movesSlider(f *kit.Frame, most int) int { return f.Int("이동 횟수", 5, 1, most) }

// WithGame returns the figure with a board and a number of moves for its first picture.
func WithGame(fig lesson.Figure, tiles [][]int, moves int) lesson.Figure {
	return board.With(fig, tiles).With("이동 횟수", moves)
}

var directionNames = []string{algo.Left: "왼쪽", algo.Down: "아래", algo.Right: "오른쪽", algo.Up: "위"}

// A path is a sequence of moves, one digit an algo.Direction.
type path string

func pathOf[D ~int](moves []D) (p path) {
	for _, dir := range moves {
		p = p.then(algo.Direction(dir))
	}
	return p
}

func (p path) then(dir algo.Direction) path { return p + path("0123"[dir:dir+1]) }

func (p path) move(i int) algo.Direction { return algo.Direction(p[i] - '0') }

func (p path) directions() (directions []any) {
	for i := range len(p) {
		directions = append(directions, p.move(i))
	}
	return directions
}

func (p path) arrows() string {
	return strings.Map(func(digit rune) rune { return []rune("←↓→↑")[digit-'0'] }, string(p))
}

// boardsAlong returns the board before the path and after each of its moves.
func boardsAlong(f *kit.Frame, tiles [][]int, p path) [][][]int {
	boards := [][][]int{tiles}
	for i := range len(p) {
		boards = append(boards, slide(f, boards[i], p.move(i)))
	}
	return boards
}

func slide(f *kit.Frame, tiles [][]int, dir algo.Direction) [][]int {
	checkTiles(f, tiles)
	next, err := algo.Slide(tiles, dir)
	f.Check(err)
	return next
}

// checkTiles refuses a board that play has taken past what algo accepts.
func checkTiles(f *kit.Frame, tiles [][]int) {
	const largestTile = 1 << 30
	if largest(tiles) > largestTile {
		f.Refuse("타일은 %s까지만 다룰 수 있어서, 그보다 큰 타일이 생기면 더 밀 수 없습니다.", kit.Commas(largestTile))
	}
}

func largest(tiles [][]int) (largest int) {
	for _, row := range tiles {
		largest = max(largest, slices.Max(row))
	}
	return largest
}

func tabulate(f *kit.Frame, tiles [][]int) {
	heading := []any{"행"}
	for c := range tiles {
		heading = append(heading, fmt.Sprintf("%d열", c+1))
	}
	f.Tabulate(heading...)
	for r, row := range tiles {
		cells := []any{r + 1}
		for _, tile := range row {
			cells = append(cells, strconv.Itoa(tile))
		}
		f.Tabulate(cells...)
	}
}

type searchKey struct {
	tiles string
	moves int
}

var bestPlays lesson.Memo[searchKey, algo.Play]

// bestPlay runs the fast search, which shows progress and can be cancelled.
func bestPlay(f *kit.Frame, tiles [][]int, moves int) algo.Play {
	checkTiles(f, tiles)
	return bestPlays.Get(searchKey{board.Text(tiles), moves}, func() algo.Play {
		play, _, err := algo.Game2048Context(f.Context(), tiles, moves, f.Progress)
		f.Check(err)
		return play
	})
}

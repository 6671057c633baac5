package game2048

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/kit"
	p12100 "github.com/algonote/algonote/problems/12100"
)

func boardInput() parts.GridInput {
	return parts.GridInput{
		Problem: p12100.Definition().Problem(), MaxSide: 20,
		Presets: []parts.GridPreset{
			{Name: "본문의 판", Build: parts.FixedGrid([][]int{{16, 0, 8, 16}, {2, 16, 2, 16}, {2, 4, 0, 16}, {16, 8, 8, 2}})},
			{Name: "작은 판", Build: parts.FixedGrid([][]int{{2, 0, 2}, {0, 4, 0}, {8, 0, 0}})},
			{Name: "모두 2", Build: func(side int) [][]int { return grid.Of(side, side, func(int, int) int { return 2 }) }},
			{Name: "꽉 막힌 판", Build: func(side int) [][]int { return grid.Of(side, side, func(r, c int) int { return 2 << ((r + c) % 2) }) }},
		},
		Random: func(side int, rng *rand.Rand) [][]int {
			return grid.Of(side, side, func(int, int) int { return [...]int{0, 2, 4, 8, 16}[rng.IntN(5)] })
		},
		Resize: func(board [][]int, side int) [][]int {
			return grid.Of(side, side, func(r, c int) int {
				if max(r, c) >= len(board) {
					return 0
				}
				return board[r][c]
			})
		},
	}
}

// readBoard adds the controls of a board and applies a click on editableBoard.
func readBoard(f *kit.Frame) [][]int {
	const largestByClick = 1024
	defer parts.Inner(f).SecondRow()()
	board := boardInput().Read(f)
	brush := parts.Key(f, "brush").Choice("칸을 누르면", "두 배로", "절반으로", "지우기")
	if cell, _, touched := parts.Inner(f).Cell("tile", len(board), len(board)); touched {
		tile := &board[cell[0]][cell[1]]
		*tile = [...]int{max(2, *tile*2), *tile / 2, 0}[brush]
		if *tile == 1 || brush == 0 && *tile > largestByClick {
			*tile = 0
		}
		parts.SetGrid(f, board)
	}
	return board
}

func editableBoard(board [][]int) figure.Panel {
	drawn := drawBoard(board, nil)
	drawn.Touchable("click", "tile", "칸을 눌러 고치세요. 키보드: 화살표, Enter")
	return figure.Panel{Title: "처음 판", Span: figure.Third, Scene: drawn.Scene}
}

func movesSlider(f *kit.Frame, most int) int {
	return parts.Key(f, "moves").Int("이동 횟수", 5, 1, most)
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

func (p path) then(dir algo.Direction) path { return p + path(strconv.Itoa(int(dir))) }

func (p path) move(i int) algo.Direction { return algo.Direction(p[i] - '0') }

func (p path) arrows() string {
	text := ""
	for i := range len(p) {
		text += p.move(i).String()
	}
	return text
}

// boardsAlong returns the board before the path and after each of its moves.
func boardsAlong(f *kit.Frame, board [][]int, p path) [][][]int {
	boards := [][][]int{board}
	for i := range len(p) {
		boards = append(boards, slide(f, boards[i], p.move(i)))
	}
	return boards
}

func slide(f *kit.Frame, board [][]int, dir algo.Direction) [][]int {
	checkTiles(f, board)
	next, err := algo.Slide(board, dir)
	parts.Check(f, err)
	return next
}

// checkTiles refuses a board that play has taken past what algo accepts.
func checkTiles(f *kit.Frame, board [][]int) {
	const largestTile = 1 << 30
	if largest(board) > largestTile {
		f.Refuse("타일은 %s까지만 다룰 수 있어서, 그보다 큰 타일이 생기면 더 밀 수 없습니다.", figure.Commas(largestTile))
	}
}

func largest(board [][]int) int { return slices.Max(slices.Concat(board...)) }

func boardTable(board [][]int) figure.Table {
	table := figure.Table{{"행"}}
	for r, row := range board {
		table[0] = append(table[0], fmt.Sprintf("%d열", r+1))
		table = append(table, []string{strconv.Itoa(r + 1)})
		for _, tile := range row {
			table[r+1] = append(table[r+1], strconv.Itoa(tile))
		}
	}
	return table
}

type searchKey struct {
	board string
	moves int
}

var bestPlays parts.Memo[searchKey, algo.Play]

// bestPlay runs the fast search, which shows progress and can be cancelled.
func bestPlay(f *kit.Frame, board [][]int, moves int) algo.Play {
	checkTiles(f, board)
	return bestPlays.Get(searchKey{parts.GridText(board), moves}, func() algo.Play {
		play, _, err := algo.Game2048Context(parts.Inner(f).Context, board, moves, parts.Inner(f).Progress)
		parts.Check(f, err)
		return play
	})
}

// patient wraps the observer of a taught search, which may be nil, so that the
// search too shows progress and can be cancelled.
func patient(f *kit.Frame, observe algo.Observer) algo.Observer {
	const callsBetweenChecks = 64
	calls := 0
	return func(step algo.Step) bool {
		if step.Event == algo.Call {
			calls++
		}
		if step.Event == algo.Call && calls%callsBetweenChecks == 0 {
			done := 0.0
			for i, dir := range step.Args {
				done += math.Ldexp(float64(dir), -2*(i+1))
			}
			parts.Inner(f).Progress(done)
			parts.Check(f, parts.Inner(f).Context.Err())
		}
		return observe == nil || observe(step)
	}
}

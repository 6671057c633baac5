package charts

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/scene"
)

var boardInput = gridInput{
	problem: "2048", maxSide: 20,
	presets: []gridPreset{
		{"본문의 판", fixedGrid([][]int{{16, 0, 8, 16}, {2, 16, 2, 16}, {2, 4, 0, 16}, {16, 8, 8, 2}})},
		{"작은 판", fixedGrid([][]int{{2, 0, 2}, {0, 4, 0}, {8, 0, 0}})},
		{"모두 2", func(side int) [][]int { return buildGrid(side, func(int, int) int { return 2 }) }},
		{"꽉 막힌 판", func(side int) [][]int { return buildGrid(side, func(r, c int) int { return 2 << ((r + c) % 2) }) }},
	},
	random: func(side int, rng *rand.Rand) [][]int {
		return buildGrid(side, func(int, int) int { return [...]int{0, 2, 4, 8, 16}[rng.IntN(5)] })
	},
	resize: func(board [][]int, side int) [][]int {
		return buildGrid(side, func(r, c int) int {
			if max(r, c) >= len(board) {
				return 0
			}
			return board[r][c]
		})
	},
}

// readBoard adds the controls of a board and applies a click on editableBoard.
func readBoard(f *figure.Frame) [][]int {
	const largestByClick = 1024
	defer f.SecondRow()()
	board := boardInput.read(f)
	brush := f.Choice("brush", "칸을 누르면", "두 배로", "절반으로", "지우기")
	if cell, _, touched := f.Cell("tile", len(board), len(board)); touched {
		tile := &board[cell[0]][cell[1]]
		*tile = [...]int{max(2, *tile*2), *tile / 2, 0}[brush]
		if *tile == 1 || brush == 0 && *tile > largestByClick {
			*tile = 0
		}
		setGrid(f, board)
	}
	return board
}

func editableBoard(board [][]int) figure.Panel {
	drawn := scene.Board(board, nil)
	drawn.Touchable("click", "tile", "칸을 눌러 고치세요. 키보드: 화살표, Enter")
	return figure.Panel{Title: "처음 판", Span: figure.Third, Scene: drawn.Scene}
}

func movesSlider(f *figure.Frame, most int) int {
	return f.Slider("moves", "이동 횟수", 1, most, 5)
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
func boardsAlong(f *figure.Frame, board [][]int, p path) [][][]int {
	boards := [][][]int{board}
	for i := range len(p) {
		boards = append(boards, slide(f, boards[i], p.move(i)))
	}
	return boards
}

func slide(f *figure.Frame, board [][]int, dir algo.Direction) [][]int {
	next, err := algo.Slide(board, dir)
	check(f, err)
	return next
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

var bestPlays memo[searchKey, algo.Play]

// bestPlay runs the fast search, which shows progress and can be cancelled.
func bestPlay(f *figure.Frame, board [][]int, moves int) algo.Play {
	return bestPlays.get(searchKey{gridText(board), moves}, func() algo.Play {
		play, _, err := algo.Game2048Context(f.Context, board, moves, f.Progress)
		check(f, err)
		return play
	})
}

// patient wraps the observer of a taught search, which may be nil, so that the
// search too shows progress and can be cancelled.
func patient(f *figure.Frame, observe algo.Observer) algo.Observer {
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
			f.Progress(done)
			check(f, f.Context.Err())
		}
		return observe == nil || observe(step)
	}
}

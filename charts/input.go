package charts

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/notebook"
	"github.com/algonote/algonote/judge"
)

// show displays a figure with the given names and values as its parameters.
func show(fig figure.Figure, namesAndValues ...any) {
	params := figure.Params{}
	for i := 0; i < len(namesAndValues); i += 2 {
		params[namesAndValues[i].(string)] = fmt.Sprint(namesAndValues[i+1])
	}
	notebook.Show(fig, params)
}

// check ends the drawing if there is an error, in Korean if the judge has it so.
func check(f *figure.Frame, err error) {
	if message, ok := errors.AsType[*judge.Message](err); ok {
		f.Refuse("%s", message.Korean())
	}
	if err != nil {
		f.Refuse("%v", err)
	}
}

func parse(f *figure.Frame, problem, text string) judge.Input {
	const longest = 200_000 // six times the largest sheet that a figure draws
	if len(text) > longest {
		f.Refuse("입력이 너무 깁니다. 그림은 %s바이트까지 받습니다.", figure.Commas(longest))
	}
	p, err := judge.Find(problem)
	check(f, err)
	input, err := p.Parse(text)
	check(f, err)
	return input
}

// takePaste sets the named parameters from judge input that was just pasted: its
// numbers, or those of its first query. Call it before their controls are added,
// and pasteBox after them.
func takePaste(f *figure.Frame, problem string, names ...string) {
	text, pasted := f.Event("paste")
	if !pasted || strings.TrimSpace(text) == "" {
		return
	}
	input := parse(f, problem, text)
	if len(input.Queries) > 0 {
		input.Args = input.Queries[0]
	}
	for i, value := range input.Args {
		f.Set(names[i], value)
	}
}

const pasteLabel = "채점 입력 붙여 넣기"

func pasteBox(f *figure.Frame, example string) { f.Text("paste", pasteLabel, example) }

// randomControls adds a seed and a button that takes the next seed. It returns a
// generator if the reader has just used either, and otherwise nil.
func randomControls(f *figure.Frame) *rand.Rand {
	const seeds = 1_000_000
	seed := f.Number("seed", "시드", 0, seeds-1, 0)
	if f.Button("shuffle", "무작위") {
		seed = (seed + 1) % seeds
		f.Set("seed", seed)
	}
	if !f.Changed("seed", "shuffle") {
		return nil
	}
	return rand.New(rand.NewPCG(uint64(seed), 0))
}

// logToggle adds the switch of a chart's scale.
func logToggle(f *figure.Frame, initial bool) bool {
	if initial {
		f.Param("log", "1")
	}
	return f.Toggle("log", "로그 눈금")
}

// A gridInput is the controls that choose a sheet or a board. The grid itself
// is the parameter "input", in the judge's format.
type gridInput struct {
	problem string
	maxSide int
	sides   []int // the sides on offer, if not all
	presets []gridPreset
	random  func(side int, rng *rand.Rand) [][]int
	resize  func(grid [][]int, side int) [][]int
}

type gridPreset struct {
	name  string
	build func(side int) [][]int
}

// gridControls name what replaces the grid, as opposed to editing it.
var gridControls = []string{"input", "preset", "side", "seed", "shuffle"}

func (in gridInput) read(f *figure.Frame) [][]int {
	defer f.SecondRow()()
	grid := parse(f, in.problem, f.Param("input", gridText(in.presets[0].build(0)))).Grid
	if !f.Changed("side") {
		f.Set("side", len(grid))
	}
	side := f.Slider("side", "한 변 N", 1, in.maxSide, 0, in.sides...)
	if in.sides != nil && side&(side-1) != 0 {
		f.Refuse("한 변 N: 2의 거듭제곱이어야 합니다. 받은 값: %d", side)
	}
	if side != len(grid) {
		grid = in.resize(grid, side)
	}
	var names []string
	for _, preset := range in.presets {
		names = append(names, preset.name)
	}
	if index, picked := f.Menu("preset", "예시", names...); picked {
		grid = in.presets[index].build(side)
	}
	if rng := randomControls(f); rng != nil {
		grid = in.random(side, rng)
	}
	f.Text("input", pasteLabel, "")
	setGrid(f, grid)
	return grid
}

func setGrid(f *figure.Frame, grid [][]int) {
	f.Set("input", gridText(grid))
	f.Set("side", len(grid))
}

func gridText(grid [][]int) string {
	text := strconv.AppendInt(nil, int64(len(grid)), 10)
	for _, row := range grid {
		separator := byte('\n')
		for _, cell := range row {
			text = strconv.AppendInt(append(text, separator), int64(cell), 10)
			separator = ' '
		}
	}
	return string(text)
}

func buildGrid(side int, cell func(row, column int) int) [][]int {
	grid := make([][]int, side)
	for r := range grid {
		grid[r] = make([]int, side)
		for c := range grid[r] {
			grid[r][c] = cell(r, c)
		}
	}
	return grid
}

func copyGrid(grid [][]int) [][]int {
	return buildGrid(len(grid), func(r, c int) int { return grid[r][c] })
}

// fixedGrid is a preset that has one size.
func fixedGrid(grid [][]int) func(int) [][]int { return func(int) [][]int { return copyGrid(grid) } }

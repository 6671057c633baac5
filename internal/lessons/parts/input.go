package parts

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/kit"
)

func parse(f *kit.Frame, p *problem.Problem, text string) []any {
	const longest = 200_000 // six times the largest sheet that a figure draws
	if len(text) > longest {
		f.Refuse("입력이 너무 깁니다. 그림은 %s바이트까지 받습니다.", figure.Commas(longest))
	}
	arguments, err := p.Arguments(text)
	Check(f, err)
	return arguments
}

// TakePaste sets the named parameters from judge input that was just pasted: its
// numbers, or those of its first query. Call it before their controls are added,
// and PasteBox after them.
func TakePaste(f *kit.Frame, p *problem.Problem, names ...string) {
	text, pasted := Inner(f).Event("paste")
	if !pasted || strings.TrimSpace(text) == "" {
		return
	}
	for i, value := range parse(f, p, text)[:len(names)] {
		Inner(f).Set(names[i], value)
	}
}

const pasteLabel = "채점 입력 붙여 넣기"

// PasteBox adds the box that TakePaste reads.
func PasteBox(f *kit.Frame, example string) { Inner(f).Text("paste", pasteLabel, example) }

// RandomControls adds a seed and a button that takes the next seed. It returns a
// generator if the reader has just used either, and otherwise nil.
func RandomControls(f *kit.Frame) *rand.Rand {
	const seeds = 1_000_000
	inner := Inner(f)
	seed := inner.Number("seed", "시드", 0, seeds-1, 0)
	if inner.Button("shuffle", "무작위") {
		seed = (seed + 1) % seeds
		inner.Set("seed", seed)
	}
	if !inner.Changed("seed", "shuffle") {
		return nil
	}
	return rand.New(rand.NewPCG(uint64(seed), 0))
}

// A GridInput is the controls that choose a sheet or a board. The grid itself
// is the parameter "input", in the judge's format.
type GridInput struct {
	Problem *problem.Problem
	MaxSide int
	Sides   []int // the sides on offer, if not all
	Presets []GridPreset
	Random  func(side int, rng *rand.Rand) [][]int
	Resize  func(cells [][]int, side int) [][]int

	PresetsInSight bool // the other controls are always folded
}

// A GridPreset is a grid on the menu of examples.
type GridPreset struct {
	Name  string
	Build func(side int) [][]int
}

// GridControls name what replaces the grid, as opposed to editing it.
var GridControls = []string{"input", "preset", "side", "seed", "shuffle"}

// Read adds the controls and returns the grid.
func (in GridInput) Read(f *kit.Frame) [][]int {
	inner := Inner(f)
	unfold := inner.SecondRow()
	defer unfold()
	text := inner.Param("input", GridText(in.Presets[0].Build(0)))
	cells := parse(f, in.Problem, text)[0].([][]int)
	if !inner.Changed("side") {
		inner.Set("side", len(cells))
	}
	side := inner.Slider("side", "한 변 N", 1, in.MaxSide, 0, in.Sides...)
	if in.Sides != nil && side&(side-1) != 0 {
		f.Refuse("한 변 N: 2의 거듭제곱이어야 합니다. 받은 값: %d", side)
	}
	// Each size is made from the grid as it was last edited, so that shrinking loses nothing.
	edited := inner.Param("edited", "")
	switch {
	case inner.Changed("input"):
		edited = ""
	case side != len(cells):
		edited = cmp.Or(edited, text)
		cells = in.Resize(parse(f, in.Problem, edited)[0].([][]int), side)
	}
	var names []string
	for _, preset := range in.Presets {
		names = append(names, preset.Name)
	}
	if in.PresetsInSight {
		unfold()
	}
	if index, picked := inner.Menu("preset", "예시", names...); picked {
		cells, edited = in.Presets[index].Build(side), ""
	}
	inner.SecondRow()
	if rng := RandomControls(f); rng != nil {
		cells, edited = in.Random(side, rng), ""
	}
	inner.Text("input", pasteLabel, "")
	SetGrid(f, cells)
	inner.Keep("edited", edited)
	return cells
}

// SetGrid keeps a grid that the reader has edited.
func SetGrid(f *kit.Frame, cells [][]int) {
	inner := Inner(f)
	inner.Set("input", GridText(cells))
	inner.Set("side", len(cells))
	inner.Keep("edited", "")
}

// GridText writes a square grid in the judge's format.
func GridText(cells [][]int) string {
	text := strconv.AppendInt(nil, int64(len(cells)), 10)
	for _, row := range cells {
		separator := byte('\n')
		for _, cell := range row {
			text = strconv.AppendInt(append(text, separator), int64(cell), 10)
			separator = ' '
		}
	}
	return string(text)
}

// FixedGrid is a preset that has one size.
func FixedGrid(cells [][]int) func(int) [][]int {
	return func(int) [][]int { return grid.Clone(cells) }
}

package lesson

import (
	"math/rand/v2"
	"strings"

	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/kit"
)

// PasteLabel is the label of the box that takes input in the judge's format.
const PasteLabel = "채점 입력 붙여 넣기"

// Arguments reads an input of p as the judge does, and refuses a bad one.
func Arguments(f *kit.Frame, p *problem.Problem, input string) []any {
	const longest = 200_000 // six times the largest sheet that a figure draws
	if len(input) > longest {
		f.Refuse("입력이 너무 깁니다. 그림은 %s바이트까지 받습니다.", kit.Commas(longest))
	}
	arguments, err := p.Arguments(input)
	f.Check(err)
	return arguments
}

// TakePaste sets controls to the first numbers of an input of p that was just
// pasted. Call it before those controls, and add the area [PasteLabel] after them.
func TakePaste(f *kit.Frame, p *problem.Problem, labels ...string) {
	if text, pasted := f.Event(PasteLabel); pasted && strings.TrimSpace(text) != "" {
		for i, value := range Arguments(f, p, text)[:len(labels)] {
			f.Set(labels[i], value)
		}
	}
}

// Random adds a seed, and a button that takes the next seed. It returns a
// generator if the reader has just used either, and otherwise nil.
func Random(f *kit.Frame) *rand.Rand {
	const seeds = 1_000_000
	seed := f.Number("시드", 0, 0, seeds-1)
	if f.Button("무작위") {
		seed = (seed + 1) % seeds
		f.Set("시드", seed)
	}
	if !f.Changed("시드", "무작위") {
		return nil
	}
	return rand.New(rand.NewPCG(uint64(seed), 0))
}

package tromino

import (
	"slices"

	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/kit"
)

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any { return map[int]any{14601: drawWrongTiling, 14600: drawWrongTiling} }

func drawWrongTiling(f *kit.Frame, k, _, _ int, want, got string) {
	side := 1 << k
	for i, output := range []string{want, got} {
		if tiles, ok := parts.Numbers(output, side*side); ok && side <= 32 {
			drawn := drawFloor(slices.Collect(slices.Chunk(tiles, side)), func(tile int) figure.Colour { return figure.Hue(tile).Soft() })
			parts.AddSmall(f, []string{"정답의 한 예", "내 답"}[i], drawn.Scene)
		}
	}
}

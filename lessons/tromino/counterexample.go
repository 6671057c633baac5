package tromino

import (
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any { return map[int]any{14601: drawWrongTiling, 14600: drawWrongTiling} }

func drawWrongTiling(f *kit.Frame, k, _, _ int, want, got string) {
	side := 1 << k
	for i, output := range []string{want, got} {
		if tiles, ok := lesson.Numbers(output, side*side); ok && side <= 32 {
			drawn := drawFloor(slices.Collect(slices.Chunk(tiles, side)), kit.Hue)
			f.Scene([]string{"정답의 한 예", "내 답"}[i], drawn.Small())
		}
	}
}

package game2048

import (
	"fmt"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any { return map[int]any{12100: drawWrongTile(5), 12094: drawWrongTile(10)} }

func drawWrongTile(moves int) any {
	return func(f *kit.Frame, start [][]int, want, got string) {
		p := pathOf(bestPlay(f, start, moves).Moves)
		for i, tiles := range boardsAlong(f, start, p) {
			title := "반례 판"
			if i > 0 {
				title = fmt.Sprintf("최선 %d: %v", i, p.move(i-1))
			}
			addSmallBoard(f, title, drawBoard(tiles, nil))
		}
		if tiles, ok := lesson.Numbers(want+" "+got, 2); ok {
			f.Scene("", drawTiles([]string{"정답", "내 답"}, tiles))
		}
	}
}

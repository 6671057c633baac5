package game2048

import (
	"fmt"

	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/kit"
)

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any { return map[int]any{12100: drawWrongTile(5), 12094: drawWrongTile(10)} }

func drawWrongTile(moves int) any {
	return func(f *kit.Frame, start [][]int, want, got string) {
		p := pathOf(bestPlay(f, start, moves).Moves)
		for i, board := range boardsAlong(f, start, p) {
			title := "반례 판"
			if i > 0 {
				title = fmt.Sprintf("최선 %d: %v", i, p.move(i-1))
			}
			parts.Inner(f).Add(figure.Panel{Title: title, Span: figure.Sixth, Scene: drawBoard(board, nil).Scene})
		}
		if tiles, ok := parts.Numbers(want+" "+got, 2); ok {
			parts.Inner(f).Add(figure.Panel{Span: figure.Full, Scene: drawTiles([]string{"정답", "내 답"}, tiles)})
		}
	}
}

package paper

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
)

// drawWrongTurn numbers the cells around the asked one: all of them up to 8×8.
func drawWrongTurn(f *kit.Frame, n, row, column int, _, got string) {
	side := 1 << min(n, 3)
	top, left := row-row%side, column-column%side
	turns := grid.Of(side, side, func(r, c int) int {
		turn, _ := algo.ZOrder(n, top+r, left+c) // the judge has read the input
		return turn
	})
	view := f.Grid("방문 순서 (초록은 묻는 칸, 빨강은 내 답의 칸)", turns)
	view.Rows(kit.Span(top, top+side-1))
	view.Columns(kit.Span(left, left+side-1))
	for r := range turns {
		for c, turn := range turns[r] {
			if strconv.Itoa(turn) == strings.TrimSpace(got) {
				view.Paint(r, c, kit.Red)
			}
		}
	}
	view.Paint(row-top, column-left, kit.Green)
}

// drawWrongStars shows the block of both patterns in which they first differ.
func drawWrongStars(f *kit.Frame, n int, want, got string) {
	right, mine := strings.Split(want, "\n"), strings.Split(strings.ReplaceAll(got, "\r", ""), "\n")
	first := 0
	for first < n*n && charAt(right, first/n, first%n) == charAt(mine, first/n, first%n) {
		first++
	}
	first %= n * n
	side := min(n, 9)
	top, left := first/n/side*side, first%n/side*side
	draw := func(title string, lines []string) {
		if side < n {
			title = fmt.Sprintf("%s, %d행 %d열부터", title, top, left)
		}
		view := f.Grid(title, grid.Of(side, side, func(r, c int) string { return charAt(lines, top+r, left+c) }))
		view.Rows(kit.Span(top, top+side-1))
		view.Columns(kit.Span(left, left+side-1))
		for r := range side {
			for c := range side {
				if char := charAt(lines, top+r, left+c); char != charAt(right, top+r, left+c) {
					view.Paint(r, c, kit.Red)
				} else if char == "*" {
					view.Paint(r, c, kit.Blue)
				}
			}
		}
	}
	draw("정답의 무늬", right)
	if got != "" {
		draw("내 무늬 (빨강은 다른 칸)", mine)
	}
}

// charAt is a space beyond what was printed.
func charAt(lines []string, row, column int) string {
	if row >= len(lines) || column >= len(lines[row]) {
		return " "
	}
	return strings.ToValidUTF8(lines[row][column:column+1], "?")
}

package backtracking

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// The figures of a board.
var (
	Puzzle       = lesson.Figure{Name: "queens-puzzle", Title: "퀸 놓아 보기", Draw: drawPuzzle}
	Diagonals    = lesson.Figure{Name: "queens-diagonals", Title: "대각선에 번호 붙이기", Draw: drawDiagonals}
	QueensPlayer = lesson.Figure{Name: "queens-player", Title: "막히면 돌아가기", Draw: playQueens}
	Bits         = lesson.Figure{Name: "queens-bits", Title: "비트로 한 행을 한꺼번에", Draw: playBits}
)

func drawPuzzle(f *kit.Frame) {
	n := f.Int("N", 6, 4, 8)
	start := grid.New[int](n, n)
	start[0][1] = 1
	cells, view := f.Canvas("판", start, squareLooks()...)
	var queens []square
	for i, cell := range slices.Concat(cells...) {
		if cell == 1 {
			queens = append(queens, square{i / n, i % n})
		}
	}
	safe, clashing := shade(view, n, queens)
	all := placements(n, attacks)
	completions := slices.DeleteFunc(slices.Clone(all), func(placement []square) bool {
		return slices.ContainsFunc(queens, func(at square) bool { return placement[at[0]] != at })
	})
	switch {
	case clashing > 0:
		f.Caption("빨간 퀸 %d개가 공격받고 있습니다. 퀸을 다시 누르면 치웁니다.", clashing)
	case len(queens) == n:
		f.Caption("퀸 %d개를 모두 놓았습니다! 이 판의 올바른 배치 %d가지 가운데 하나입니다.", n, len(all))
	case len(completions) == 0:
		f.Caption("퀸 %d개, 안전한 칸 %d개. 여기서는 어떻게 이어 놓아도 %d개를 채울 수 없습니다.", len(queens), safe, n)
	default:
		f.Caption("퀸 %d개, 안전한 칸 %d개. 이대로 이어서 완성하는 방법이 %d가지 있습니다.", len(queens), safe, len(completions))
	}
}

func numberSquares(view *kit.Grid, n int) {
	view.Rows(kit.Span(0, n-1))
	view.Columns(kit.Span(0, n-1))
}

func drawDiagonals(f *kit.Frame) {
	const n = 5
	row, column := f.Int("퀸의 행", 1, 0, n-1), f.Int("퀸의 열", 2, 0, n-1)
	add := func(title string, colour kit.Colour, number func(r, c int) int) int {
		view := f.Grid(title, grid.Of(n, n, number))
		numberSquares(view, n)
		for i := range n * n {
			if number(i/n, i%n) == number(row, column) {
				view.Paint(i/n, i%n, colour)
			}
		}
		view.Write(row, column, queen)
		return number(row, column)
	}
	rising := add("↙ 대각선: 행 + 열", kit.Orange, func(r, c int) int { return r + c })
	falling := add("↘ 대각선: 행 − 열 + N − 1", kit.Purple, func(r, c int) int { return r - c + n - 1 })
	f.Caption("N = %d에서 %d행 %d열의 퀸은 %d번 열, %d번 ↙ 대각선, %d번 ↘ 대각선을 차지합니다.", n, row, column, column, rising, falling)
}

func playQueens(f *kit.Frame) {
	const mostQuestions, scanning = 2, "이 행의 칸을 차례로 살핍니다"
	n := f.Int("N", 4, 1, 8)
	var depths []int // of each call, to know what comes after a dead end
	search(n, attacks, func(queens []square) { depths = append(depths, len(queens)) })

	cells := grid.New[int](n, n)
	view := f.Grid("판 (회색은 공격받는 칸)", cells, squareLooks()...)
	numberSquares(view, n)
	f.Calls("호출 트리 (괄호 안은 고른 열)")
	lesson.Code(f, "9663/arrays", "place")

	calls, found, deadEnds := 0, 0, 0
	var place func(queens []square, columns []int)
	place = func(queens []square, columns []int) {
		defer kit.Call("", choices(columns))()
		calls++
		row := len(queens)
		if shade(view, n, queens); row == 0 {
			kit.Step("빈 판에서 0행부터 시작합니다.").At(scanning)
		} else {
			view.Mark(row-1, columns[row-1])
			kit.Step("%d행 %d열에 퀸을 놓습니다.", row-1, columns[row-1]).At("놓습니다")
		}
		if row == n {
			found++
			kit.Found()
			kit.Step("모든 행을 채웠습니다. %d번째 배치입니다.", found).At("모든 행을 채웠습니다")
			return
		}
		before := calls
		for c := range n {
			if at := (square{row, c}); !rule(attacks).any(queens, at) {
				cells[row][c] = 1
				place(append(queens, at), append(columns, c))
				cells[row][c] = 0
				shade(view, n, queens)
				view.Mark(row, c)
				kit.Step("%d행 %d열의 퀸을 치웁니다.", row, c).At("치웁니다")
			}
		}
		if calls > before {
			return
		}
		kit.Cut("놓을 칸 없음")
		if deadEnds++; deadEnds <= mostQuestions && calls < len(depths) {
			kit.Step("%d행에는 놓을 칸이 없습니다. 되돌아가서 다음 퀸을 놓게 될 곳은 몇 행일까요?", row).At(scanning).Ask(depths[calls] - 1)
		} else {
			kit.Step("%d행에는 놓을 칸이 없습니다. 되돌아갑니다.", row).At(scanning)
		}
	}
	place(nil, nil)
	f.Caption("호출 %s번으로 배치 %d가지를 찾았습니다. 막다른 곳은 %d군데였습니다.", kit.Commas(calls), found, deadEnds)
}

// playBits draws bit 0 on the right, as a binary number is written.
func playBits(f *kit.Frame) {
	n := f.Int("N", 5, 4, 8)
	full, columns := 1<<n-1, kit.Span(0, n-1)
	slices.Reverse(columns)
	cells := grid.New[int](n, n)
	board := f.Grid("판 (0열이 오른쪽)", cells, squareLooks()...)
	board.Rows(kit.Span(0, n-1))
	board.Columns(columns)
	masks := f.Grid("지금 행의 비트", grid.New[string](5, n))
	masks.Rows([]string{"cols", "left", "right", "free", "right\n다음 행"})
	masks.Columns(columns)
	lesson.Code(f, "9663", "place")

	const freeRow, nextRow = 3, 4
	shown := [4]int{}
	show := func(values ...int) {
		for c, bit := range columns {
			for r, value := range values {
				if masks.Label(r, c, value>>bit&1); r == freeRow || (value^shown[r])>>bit&1 == 1 {
					masks.Mark(r, c)
				}
			}
			masks.Label(nextRow, c, "")
		}
		copy(shown[:], values)
	}
	calls := 0
	var place func(cols, left, right int) int
	place = func(cols, left, right int) (ways int) {
		calls++
		row, free := bits.OnesCount(uint(cols)), full&^(cols|left|right)
		if show(cols, left, right, free); cols == full {
			kit.Step("cols의 비트가 모두 켜졌습니다. 배치 하나를 찾았습니다.").At("모든 열이 찼습니다")
			return 1
		}
		kit.Step("%d행: cols, left, right가 모두 0인 자리가 놓을 수 있는 칸입니다.", row).At("놓을 수 있는 칸을 한 번에 구합니다")
		for free != 0 {
			bit := free & -free
			c := n - bits.Len(uint(bit))
			show(cols, left, right, free)
			cells[row][c], free = 1, free-bit
			board.Mark(row, c)
			for c, column := range columns {
				masks.Write(nextRow, c, (right|bit)>>1>>column&1)
				masks.Hide(nextRow, c)
			}
			placed := fmt.Sprintf("%d행: free의 가장 낮은 비트인 %d열에 놓습니다.", row, columns[c])
			if calls == 2 {
				kit.Step("%s 다음 행의 right는 무엇일까요? %d자리로 적어 보세요.", placed, n).At("가장 낮은 비트에 놓습니다").Ask(fmt.Sprintf("%0*b", n, (right|bit)>>1))
			} else {
				kit.Step("%s", placed).At("가장 낮은 비트에 놓습니다")
			}
			ways += place(cols|bit, (left|bit)<<1, (right|bit)>>1)
			cells[row][c] = 0
		}
		return ways
	}
	ways := place(0, 0, 0)
	f.Caption("호출 %s번으로 배치 %d가지를 찾았습니다.", kit.Commas(calls), ways)
}

package simulation

import (
	"fmt"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
)

// widest is the longest side of a board that is drawn.
const widest = 12

func drawCleaning(f *kit.Frame, r, c, d int, room [][]int) {
	if max(len(room), len(room[0])) > widest {
		return
	}
	start := pose{r, c, d}
	showRun(f.Grid(fmt.Sprintf("청소하는 순서(처음 방향: %s)", directions[d]), room, roomLooks...), start, asWritten.moves(room, start))
	for how := looksFirst; how <= neverReverses; how++ {
		if f.Confirms(func(r, c, d int, room [][]int) int { return cleanedBy(how.moves(room, pose{r, c, d})) }) {
			showRun(f.Grid("내 답과 같아지는 순서", room, roomLooks...), start, how.moves(room, start))
			return
		}
	}
}

func drawLastSecond(f *kit.Frame, n int, apples [][2]int, turns []algo.SnakeTurn) {
	if n > widest {
		return
	}
	board, quarters := grid.New[int](n, n), map[int]int{}
	for _, at := range apples {
		board[at[0]-1][at[1]-1] = apple
	}
	for _, t := range turns {
		quarters[t.Second] = quarterTurns(t.Side)
	}
	start := grid.Clone(board)
	newSnake(start, f.Grid("처음", start, snakeLooks...))
	end, err := algo.SnakeGameOver(n, apples, turns)
	f.Check(err)
	newSnake(board, f.Grid(fmt.Sprintf("%d초에 부딪히기 직전", end), board, snakeLooks...)).play(quarters, func(string, string) {})
}

func drawDust(f *kit.Frame, seconds int, room [][]int) {
	if max(len(room), len(room[0])) > widest {
		return
	}
	for _, second := range []int{0, seconds} {
		after, err := algo.DustAfter(second, room)
		f.Check(err)
		view := f.Grid(fmt.Sprintf("%d초의 먼지(-1은 공기청정기)", second), after)
		for r, row := range after {
			for c, dust := range row {
				if dust < 0 {
					view.Paint(r, c, kit.Blue)
				} else if dust > 0 {
					view.Paint(r, c, kit.Orange)
				}
			}
		}
	}
}

func drawGears(f *kit.Frame, gears [][]int, turns [][2]int) {
	const mostTurns = 3
	for done := range len(turns) + 1 {
		if done > 0 && done < len(turns) && len(turns) > mostTurns {
			continue
		}
		turned, err := algo.TurnGears(gears, turns[:done])
		f.Check(err)
		title := "처음"
		if done > 0 {
			title = fmt.Sprintf("%d번째 명령(%d %d) 뒤", done, turns[done-1][0], turns[done-1][1])
		}
		showGears(f, title, turned)
	}
}

// showGears draws each gear as a ring of eight cells around its number.
func showGears(f *kit.Frame, title string, gears [][]int) {
	places := [3][3]int{{7, 0, 1}, {6, -1, 2}, {5, 4, 3}}
	cells := grid.Of(3, 3*len(gears), func(r, c int) string {
		if place := places[r][c%3]; place >= 0 {
			return fmt.Sprint(gears[c/3][place])
		}
		return fmt.Sprintf("%d번", c/3+1)
	})
	view := f.Grid(title, cells)
	for r, row := range cells {
		for c := range row {
			if places[r][c%3] >= 0 {
				view.Paint(r, c, []kit.Colour{kit.Blue, kit.Green}[c/3%2])
			}
		}
	}
}

func drawSeats(f *kit.Frame, n int, pupils [][5]int) {
	if n > widest {
		return
	}
	seats, err := algo.SeatPupils(n, pupils)
	f.Check(err)
	order := map[int]int{}
	for i, pupil := range pupils {
		order[pupil[0]] = i + 1
	}
	f.Grid("각 자리에 앉는 학생", seats)
	f.Grid("그 자리가 차는 순서", grid.Of(n, n, func(r, c int) int { return order[seats[r][c]] }))
}

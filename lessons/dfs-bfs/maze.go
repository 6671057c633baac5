package dfsbfs

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// The figures of a grid that the reader paints.
var (
	Painter      = lesson.Figure{Name: "maze-painter", Title: "미로 그려 보기", Draw: drawPainter}
	Paths        = lesson.Figure{Name: "maze-paths", Title: "두 탐색이 찾는 경로", Draw: drawPaths}
	MazePlayer   = lesson.Figure{Name: "maze-player", Title: "미로에 거리 적기", Draw: playMaze}
	TomatoPlayer = lesson.Figure{Name: "tomato-player", Title: "여러 곳에서 함께 퍼지기", Draw: playTomatoes}
)

const walledOff = "도착 칸으로 가는 길이 막혔습니다. 출발 칸에서 닿는 칸은 %d개입니다."

func digits(rows ...string) [][]int {
	return grid.Of(len(rows), len(rows[0]), func(r, c int) int { return int(rows[r][c] - '0') })
}

// askForMaze keeps both ends open, whatever is painted.
func askForMaze(f *kit.Frame, label string, rows ...string) ([][]int, *kit.Grid) {
	maze, view := f.Canvas(label, digits(rows...), mazeLooks()...)
	goal := goalOf(maze)
	maze[0][0], maze[goal[0]][goal[1]] = open, open
	return maze, view
}

func drawPainter(f *kit.Frame) {
	maze, view := askForMaze(f, "미로", "11101111", "10101001", "10111011", "10001010", "11101011", "10111001", "11101101")
	w, goal := breadthFirst(maze, cell{}), goalOf(maze)
	if w.show(view, goal, kit.Green); w.cells[goal] == 0 {
		f.Caption(walledOff, len(w.order))
		return
	}
	f.Caption("가장 짧은 경로는 %d칸입니다. 출발 칸에서 닿는 칸은 %d개입니다.", w.cells[goal], len(w.order))
}

func drawPaths(f *kit.Frame) {
	maze, view := askForMaze(f, "DFS의 경로", "111111", "101101", "101111", "111100", "100111")
	deep, wide, goal := depthFirst(maze), breadthFirst(maze, cell{}), goalOf(maze)
	deep.show(view, goal, kit.Orange)
	if wide.show(f.Grid("BFS의 경로", maze, mazeLooks()...), goal, kit.Green); wide.cells[goal] == 0 {
		f.Caption(walledOff, len(wide.order))
		return
	}
	f.Caption("DFS의 경로는 %d칸, BFS의 경로는 %d칸입니다. 두 탐색 모두 %d칸을 방문했습니다.", deep.cells[goal], wide.cells[goal], len(wide.order))
}

func playMaze(f *kit.Frame) {
	maze, view := askForMaze(f, "미로", "11111", "10101", "11110", "01011")
	view.Rows(kit.Span(0, len(maze)-1))
	view.Columns(kit.Span(0, len(maze[0])-1))
	var queue []string
	waiting := f.Array("큐 (행,열)", &queue)
	lesson.Code(f, "2178", "bfs")

	w := newWalk()
	push := func(to, from cell) {
		w.reach(to, from)
		queue = append(queue, fmt.Sprintf("%d,%d", to[0], to[1]))
		waiting.Mark(len(queue) - 1)
		view.Write(to[0], to[1], w.cells[to])
		view.Paint(to[0], to[1], kit.Blue)
	}
	push(cell{}, cell{})
	kit.Step("출발 칸에 1을 적고 큐에 넣습니다.").At("출발 칸도 한 칸으로 셉니다")
	asked := false
	for head := 0; head < len(w.order); head++ {
		at := w.order[head]
		queue = queue[1:]
		view.Paint(at[0], at[1], kit.Gray)
		view.Mark(at[0], at[1])
		fresh := slices.DeleteFunc(exits(maze, at), func(to cell) bool { return w.cells[to] > 0 })
		if !asked && slices.ContainsFunc(exits(maze, at), func(to cell) bool { return w.cells[to] > w.cells[at] }) {
			asked = true
			kit.Step("%d행 %d열을 꺼냅니다. 이번에 큐에 새로 들어갈 칸은 몇 개일까요?", at[0], at[1]).At("맨 앞을 꺼냅니다").Ask(len(fresh))
		} else {
			kit.Step("거리가 %d인 %d행 %d열을 꺼냅니다.", w.cells[at], at[0], at[1]).At("맨 앞을 꺼냅니다")
		}
		for _, to := range fresh {
			push(to, at)
			kit.Step("%d행 %d열에 처음 닿았습니다. 거리는 %d입니다.", to[0], to[1], w.cells[to]).At("거리를 적으면서 넣습니다")
		}
	}
	goal := goalOf(maze)
	if w.paintPath(view, goal, kit.Green); w.cells[goal] == 0 {
		f.Caption(walledOff, len(w.order))
		return
	}
	f.Caption("큐가 비었습니다. 가장 짧은 경로는 %d칸입니다.", w.cells[goal])
}

func playTomatoes(f *kit.Frame) {
	painted, view := f.Canvas("상자", digits("1000000", "0022200", "0000200", "0200001", "0200000"), boxLooks()...)
	box := grid.Of(len(painted), len(painted[0]), func(r, c int) int { return (painted[r][c]+1)%3 - 1 })
	w := ripen(box)
	unripe, days := -len(w.order), 0
	for _, value := range slices.Concat(box...) {
		unripe += min(value+1, 1)
	}
	for _, at := range w.order {
		days = w.cells[at] - 1
	}
	for day := 0; day <= days; day++ {
		count := 0
		for _, at := range w.order {
			if w.cells[at] == day+1 {
				count++
				if view.Write(at[0], at[1], day); day > 0 {
					view.Paint(at[0], at[1], kit.Orange)
				}
			}
		}
		if day == 0 {
			kit.Step("처음부터 익은 토마토 %d개에 0을 적고 모두 큐에 넣습니다.", count)
		} else {
			kit.Step("%d일째에 토마토 %d개가 익습니다.", day, count)
		}
	}
	if unripe > 0 {
		f.Caption("토마토 %d개는 끝내 익지 않습니다.", unripe)
		return
	}
	f.Caption("모두 익는 데 %d일이 걸립니다.", days)
}

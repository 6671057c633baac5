package dfsbfs

import (
	"slices"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// The charts of the searches' work.
var (
	Work       = lesson.Figure{Name: "maze-work", Title: "벽이 없는 N × N 미로에서 하는 일", Draw: drawWork}
	LateMarks  = lesson.Figure{Name: "maze-late-marks", Title: "꺼낼 때 표시하면", Draw: drawLateMarks}
	TomatoWork = lesson.Figure{Name: "tomato-work", Title: "출발점마다 따로 탐색하면", Draw: drawTomatoWork}
)

func openMaze(n int) [][]int { return grid.Of(n, n, func(_, _ int) int { return open }) }

// walkEveryPath counts the cells that backtracking enters on its ways to the goal.
func walkEveryPath(maze [][]int, at cell) int {
	entered := 1
	if at != goalOf(maze) {
		maze[at[0]][at[1]] = wall
		for _, to := range exits(maze, at) {
			entered += walkEveryPath(maze, to)
		}
		maze[at[0]][at[1]] = open
	}
	return entered
}

var cellsPopped, cellsWalked lesson.Memo[int, int]

func drawWork(f *kit.Frame) {
	const largestWalked = 5 // the next takes millions of steps
	last := f.Int("N", 10, largestWalked, 100)
	var popped []int
	walked := make([]any, last-1)
	for n := 2; n <= last; n++ {
		popped = append(popped, cellsPopped.Get(n, func() int { return len(breadthFirst(openMaze(n), cell{}).order) }))
		if n <= largestWalked {
			walked[n-2] = cellsWalked.Get(n, func() int { return walkEveryPath(openMaze(n), cell{}) })
		}
	}
	f.Lines("칸에 들어간 횟수", "N", kit.Span(2, last)).Unit("횟수").Log(f.Switch("로그 눈금", true)).
		Add("BFS", popped).Add("모든 경로 걸어 보기", walked)
	f.Caption("BFS는 N = %d에서 %s번 칸에 들어갑니다. 모든 경로를 걸어 보면 N = %d에서 벌써 %s번입니다.",
		last, kit.Commas(popped[last-2]), largestWalked, kit.Commas(walked[largestWalked-2].(int)))
}

// markLate counts how often each cell enters the queue.
func markLate(n int) (entries [][]int, total int) {
	maze, entries := openMaze(n), grid.New[int](n, n)
	for queue := []cell{{}}; len(queue) > 0; total++ {
		at := queue[0]
		entries[at[0]][at[1]]++
		maze[at[0]][at[1]] = wall
		queue = append(queue[1:], exits(maze, at)...)
	}
	return entries, total
}

func drawLateMarks(f *kit.Frame) {
	last := f.Int("N", 6, 2, 10)
	var entries [][]int
	early, late := make([]int, last-1), make([]int, last-1)
	for i := range late {
		entries, late[i] = markLate(i + 2)
		early[i] = len(breadthFirst(openMaze(i+2), cell{}).order)
	}
	f.Heatmap("칸마다 큐에 들어간 횟수", entries).Log(true)
	f.Lines("큐에 넣은 횟수", "N", kit.Span(2, last)).Unit("횟수").Add("넣을 때 표시", early).Add("꺼낼 때 표시", late)
	f.Caption("벽이 없는 %d × %d 미로에서 넣을 때 표시하면 %s번, 꺼낼 때 표시하면 %s번 큐에 넣습니다.", last, last, kit.Commas(early[last-2]), kit.Commas(late[last-2]))
}

// searchFromEach counts what leaves the queue, when each search goes on only where
// it finds an earlier day than those before it.
func searchFromEach(n int, sources []cell) (popped int) {
	maze, days := openMaze(n), grid.Of(n, n, func(_, _ int) int { return n * n })
	for _, source := range sources {
		days[source[0]][source[1]] = 0
	}
	for _, source := range sources {
		for queue := []cell{source}; len(queue) > 0; queue, popped = queue[1:], popped+1 {
			next := days[queue[0][0]][queue[0][1]] + 1
			for _, to := range exits(maze, queue[0]) {
				if next < days[to[0]][to[1]] {
					days[to[0]][to[1]], queue = next, append(queue, to)
				}
			}
		}
	}
	return popped
}

func drawTomatoWork(f *kit.Frame) {
	const spacing, largest = 5, 60
	var sides, together, apart []int
	for n := spacing; n <= largest; n += spacing {
		sources := slices.Concat(grid.Of(n/spacing, n/spacing, func(r, c int) cell { return cell{spacing * r, spacing * c} })...)
		sides = append(sides, n)
		together, apart = append(together, len(breadthFirst(openMaze(n), sources...).order)), append(apart, searchFromEach(n, sources))
	}
	f.Lines("큐에서 꺼낸 횟수", "상자의 한 변", sides).Unit("횟수").Log(f.Switch("로그 눈금", false)).
		Add("한꺼번에", together).Add("출발점마다 따로", apart)
	f.Caption("익은 토마토가 가로세로 %d칸마다 놓인 %d × %d 상자에서 한꺼번에 탐색하면 %s번, 따로 탐색하면 %s번 꺼냅니다.",
		spacing, largest, largest, kit.Commas(together[len(sides)-1]), kit.Commas(apart[len(sides)-1]))
}

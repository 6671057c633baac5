package tromino

import (
	"fmt"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/board"
)

type cell struct{ row, column int }

// String writes a cell as the lesson's programs do.
func (c cell) String() string { return fmt.Sprintf("{%d, %d}", c.row, c.column) }

// A task is what one call is given: a region, and the cell of it to leave bare.
type task struct {
	board.Square
	hole cell
}

func (t task) centre() [4]cell {
	row, column := t.Top+t.Side/2, t.Left+t.Side/2
	return [4]cell{{row - 1, column - 1}, {row - 1, column}, {row, column - 1}, {row, column}}
}

// quarters gives each its own hole, or else its cell at the centre.
func (t task) quarters() (quarters [4]task) {
	half, holes := t.Side/2, t.centre()
	holes[(t.hole.row-t.Top)/half*2+(t.hole.column-t.Left)/half] = t.hole
	for i := range quarters {
		quarters[i] = task{board.Square{Top: t.Top + i/2*half, Left: t.Left + i%2*half, Side: half}, holes[i]}
	}
	return quarters
}

// A tiling is a floor being covered. Its cells hold −1 at the hole and number the tiles from 1.
type tiling struct {
	cells    [][]int
	whole    task
	tasks    []task // each places one tile, in this order
	now      scene
	isPlayer bool
}

// A scene is what one step shows.
type scene struct {
	task     task
	laid     int
	isPlaced bool
}

// newTiling counts x and y from 1 at the bottom left, as the problem does.
func newTiling(k, x, y int) *tiling {
	side := 1 << k
	t := &tiling{cells: grid.New[int](side, side), whole: task{board.Square{Side: side}, cell{side - y, x - 1}}}
	t.cells[side-y][x-1] = -1
	return t
}

func (t *tiling) solve() { t.cover(t.whole, "hole 한 칸만 남기고 영역을 덮습니다.") }

var quarterLines = [...]string{"왼쪽 위", "오른쪽 위", "왼쪽 아래", "오른쪽 아래"}

// cover is the lesson's program. line is the comment on the line that called it.
func (t *tiling) cover(task task, line string) {
	defer kit.Call("cover", task.Top, task.Left, task.Side, task.hole)()
	if t.isPlayer {
		t.now = scene{task, len(t.tasks), false}
		step := kit.Step("점선 안의 %d×%d 영역을 맡았고, 동그라미 친 칸을 구멍으로 봅니다.", task.Side, task.Side).At(line)
		if task == t.whole.quarters()[1] {
			step.AskCall([]int{task.hole.row, task.hole.column})
		}
	}
	quarters := task.quarters()
	t.tasks = append(t.tasks, task)
	for _, quarter := range quarters {
		if quarter.hole != task.hole {
			t.cells[quarter.hole.row][quarter.hole.column] = len(t.tasks)
			kit.Count(1)
		}
	}
	if t.isPlayer {
		sentence := "%d번 타일을 가운데에 놓자 네 부분에 구멍(동그라미)이 하나씩 생겼습니다."
		if task.Side == 2 {
			sentence = "2×2 영역이므로 %d번 타일 하나로 끝납니다."
		}
		t.now = scene{task, len(t.tasks), true}
		kit.Step(sentence, len(t.tasks)).At("가운데 타일을 놓습니다.")
	}
	if task.Side > 2 {
		for i, quarter := range quarters {
			t.cover(quarter, quarterLines[i])
		}
	}
}

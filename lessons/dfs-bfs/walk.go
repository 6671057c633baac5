package dfsbfs

import (
	"slices"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
)

// A cell is {row, column}.
type cell = [2]int

// The values of a maze's cells, as in the problem.
const (
	wall = iota
	open
)

func mazeLooks() []kit.Look { return []kit.Look{{Name: "벽", Colour: kit.Dark}, {Name: "길"}} }

func goalOf(maze [][]int) cell { return cell{len(maze) - 1, len(maze[0]) - 1} }

// exits returns the open cells beside at, in the order of the model solutions:
// right, down, left, up.
func exits(maze [][]int, at cell) []cell {
	r, c := at[0], at[1]
	return slices.DeleteFunc([]cell{{r, c + 1}, {r + 1, c}, {r, c - 1}, {r - 1, c}}, func(to cell) bool {
		return to[0] < 0 || to[0] >= len(maze) || to[1] < 0 || to[1] >= len(maze[0]) || maze[to[0]][to[1]] == wall
	})
}

// A walk is what a search found.
type walk struct {
	order  []cell
	cells  map[cell]int // on the way to each, both ends counted
	parent map[cell]cell
}

func newWalk() *walk { return &walk{cells: map[cell]int{}, parent: map[cell]cell{}} }

// reach notes a new cell. A source is reached from itself.
func (w *walk) reach(to, from cell) {
	w.order, w.cells[to], w.parent[to] = append(w.order, to), w.cells[from]+1, from
}

func breadthFirst(maze [][]int, sources ...cell) *walk {
	w := newWalk()
	for _, source := range sources {
		w.reach(source, source)
	}
	for head := 0; head < len(w.order); head++ {
		for _, to := range exits(maze, w.order[head]) {
			if w.cells[to] == 0 {
				w.reach(to, w.order[head])
			}
		}
	}
	return w
}

func depthFirst(maze [][]int) *walk {
	w := newWalk()
	var dive func(at, from cell)
	dive = func(at, from cell) {
		w.reach(at, from)
		for _, to := range exits(maze, at) {
			if w.cells[to] == 0 {
				dive(to, at)
			}
		}
	}
	dive(cell{}, cell{})
	return w
}

func (w *walk) paintPath(view *kit.Grid, to cell, colour kit.Colour) {
	for range w.cells[to] {
		view.Paint(to[0], to[1], colour)
		to = w.parent[to]
	}
}

// show writes each cell's distance, and paints the path to goal.
func (w *walk) show(view *kit.Grid, goal cell, colour kit.Colour) {
	for _, at := range w.order {
		view.Label(at[0], at[1], w.cells[at])
	}
	w.paintPath(view, goal, colour)
}

// ripen searches a box of tomatoes from all the ripe ones.
func ripen(box [][]int) *walk {
	var ripe []cell
	passable := grid.Of(len(box), len(box[0]), func(r, c int) int {
		if box[r][c] == 1 {
			ripe = append(ripe, cell{r, c})
		}
		return min(box[r][c]+1, open)
	})
	return breadthFirst(passable, ripe...)
}

package tryandsimulate

import (
	"iter"

	"github.com/algonote/algonote/kit"
)

const empty, wall, virus, newWall, infected, safe = 0, 1, 2, 3, 4, 5

var labLooks = []kit.Look{
	empty:    {Name: "빈칸"},
	wall:     {Name: "벽", Colour: kit.Dark},
	virus:    {Name: "바이러스", Text: "●", Colour: kit.Red},
	newWall:  {Name: "새 벽", Text: "벽", Colour: kit.Blue},
	infected: {Name: "퍼진 칸", Text: "×", Colour: kit.Orange},
	safe:     {Name: "안전한 칸", Text: "✓", Colour: kit.Green},
}

// A cell is a row and a column.
type cell = [2]int

func cellsOf(board [][]int, value int) (cells []cell) {
	for r, row := range board {
		for c := range row {
			if row[c] == value {
				cells = append(cells, cell{r, c})
			}
		}
	}
	return cells
}

func fill(board [][]int, value int, cells ...cell) {
	for _, at := range cells {
		board[at[0]][at[1]] = value
	}
}

func isInside(board [][]int, at cell) bool {
	return min(at[0], at[1]) >= 0 && at[0] < len(board) && at[1] < len(board[0])
}

// triples yields each three of the cells once.
func triples(cells []cell) iter.Seq[[]cell] {
	return func(yield func([]cell) bool) {
		for i := range cells {
			for j := i + 1; j < len(cells); j++ {
				for k := j + 1; k < len(cells); k++ {
					if !yield([]cell{cells[i], cells[j], cells[k]}) {
						return
					}
				}
			}
		}
	}
}

// An experiment tries walls on a copy of a laboratory, which it reuses.
type experiment struct {
	lab, board     [][]int
	empty, viruses []cell
	queue          []cell
}

func newExperiment(lab [][]int) *experiment {
	e := &experiment{lab: lab, empty: cellsOf(lab, empty), viruses: cellsOf(lab, virus)}
	for _, row := range lab {
		e.board = append(e.board, append([]int(nil), row...))
	}
	return e
}

func (e *experiment) build(walls []cell) {
	for r, row := range e.lab {
		copy(e.board[r], row)
	}
	fill(e.board, newWall, walls...)
}

// spread returns how many cells it visited, the viruses' own included.
func (e *experiment) spread() (visited int) {
	for e.queue = append(e.queue[:0], e.viruses...); visited < len(e.queue); visited++ {
		for _, step := range upLeftRightDown {
			if to := (cell{e.queue[visited][0] + step[0], e.queue[visited][1] + step[1]}); isInside(e.board, to) && e.board[to[0]][to[1]] == empty {
				e.board[to[0]][to[1]], e.queue = infected, append(e.queue, to)
			}
		}
	}
	return visited
}

// try returns the number of safe cells.
func (e *experiment) try(walls []cell) int {
	e.build(walls)
	return len(e.empty) - len(walls) - (e.spread() - len(e.viruses))
}

// outcome is the board after try, with its safe cells marked.
func (e *experiment) outcome(walls []cell) [][]int {
	e.try(walls)
	fill(e.board, safe, cellsOf(e.board, empty)...)
	return e.board
}

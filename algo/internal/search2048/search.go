// Package search2048 finds the largest tile that a 2048 board can make in a
// given number of moves, and a shortest way to make it.
//
// One more move at most doubles the best tile. So the search deepens a move at
// a time, and each round asks one question: can these moves make the next tile
// up, the goal? A round is a depth-first search over layouts (layout.go), cut
// by the value of the tiles that can still join the goal (bound.go) and by the
// layouts that already fell short (table.go). A long round can be shared among
// cores (team.go).
package search2048

import (
	"context"
	"math"
	"runtime"
	"slices"
)

const (
	nodesPerReport = 256

	// A layout is remembered if it took this many nodes to rule out. Searching
	// a smaller subtree again is cheaper than storing it.
	worthRemembering = 8

	// The table's limits: 128 MB of entries and 16 MB of slots.
	maxChunks = 128 << 20 / chunkSize
	maxSlots  = 2 << 20
)

// A Direction is the side of the board that a move slides the tiles to.
type Direction int

// The directions, anticlockwise.
const (
	Left Direction = iota
	Down
	Right
	Up
)

func (d Direction) opposite() Direction { return (d + 2) % 4 }

// A Result is the best tile, a shortest way to it, and the work of finding it.
type Result struct {
	Best          int
	Moves         []Direction
	Nodes, Slides int
}

// Run searches a square board of side at most 32, whose cells are 0 or powers
// of two from 2 to 2^30. It does not check the board. It calls progress, unless
// that is nil, and then looks at ctx: at the start, every 256 nodes, and at the
// end. When ctx is done it returns the result of the finished rounds, and
// ctx's error.
func Run(ctx context.Context, board [][]int, moves int, progress func(done float64)) (Result, error) {
	s := search{ctx: ctx, progress: progress, seen: newTable(1)}
	return s.run(board, moves)
}

// RunOnAllCores finds the tile and the moves that Run does, and counts no work.
func RunOnAllCores(board [][]int, moves int) Result {
	s := search{ctx: context.Background(), seen: newTable(1), cores: runtime.GOMAXPROCS(0), shareFrom: nodesWorthSharing}
	result, _ := s.run(board, moves) // the context never ends
	return Result{Best: result.Best, Moves: result.Moves}
}

type search struct {
	Result
	ctx      context.Context
	progress func(done float64)
	err      error
	seen     memory

	cores     int            // 0 where the work is counted
	shareFrom int            // the nodes after which rounds are shared
	team      *team          // nil while it searches alone
	part      int64          // the last that it claimed of a shared round
	sizes     []subtreeSizes // by the moves left

	goal         int // the exponent that this round tries to make
	round, moves int // the moves allowed in this round, and in the last
	inReach      int // a goal that the last round is known to make
	columnsFirst bool
	steps        []step // steps[k] is the move made with k+1 moves left
}

// A step is one move of the path being searched, with room to make it.
type step struct {
	wall   wall
	across bool // whether the next move runs across this one

	slid, turned layout
	odd          [maxCells / 3]oddRun
	survey       survey
}

func (s *search) run(board [][]int, moves int) (Result, error) {
	var rows, columns layout
	rows.read(board, false)
	columns.read(board, true)
	s.moves = moves
	s.report(0)
	if rows.size > 0 {
		s.goal = int(slices.Max(rows.cells[:rows.size])) + 1
		s.Best = 1 << (s.goal - 1)
		s.steps = make([]step, moves)
		for s.round = 1; s.round <= moves && s.err == nil; s.round++ {
			if s.isOutOfReach(&rows, &columns) {
				break
			}
			if path := s.tryRound(&rows, &columns); path != nil {
				s.Best, s.Moves = 1<<s.goal, path
				s.goal++
			}
		}
	}
	if s.err == nil {
		s.report(1)
	}
	return s.Result, s.err
}

// isOutOfReach tries the last round early. Where that fails, as it mostly does,
// so would the two before it, which are a third of the work.
func (s *search) isOutOfReach(rows, columns *layout) bool {
	round := s.round
	if s.cores == 0 || round < s.moves-2 || round == s.moves || s.goal == s.inReach || s.Nodes < s.shareFrom {
		return false
	}
	defer func() { s.round = round }()
	s.round, s.inReach = s.moves, s.goal
	return s.tryRound(rows, columns) == nil
}

// tryRound returns the first path that makes the goal, or nil.
func (s *search) tryRound(rows, columns *layout) []Direction {
	if s.team == nil && s.cores > 1 && s.Nodes >= s.shareFrom && s.round > 2 {
		return s.shareRound(rows, columns)
	}
	if s.start(rows, false) || s.start(columns, true) {
		return s.path()
	}
	return nil
}

// start reports whether this round can make the goal by first moving along l.
func (s *search) start(l *layout, columns bool) bool {
	s.columnsFirst = columns
	urgent := s.goal - s.round
	var survey survey
	survey.take(l, urgent)
	surplus := l.surplus(urgent, s.goal) - survey.lossAlong()
	return surplus >= 0 && s.visit(l, s.round, surplus)
}

// visit reports whether the goal can be made in left moves, the first along l.
// The surplus is the one after that move, and is not negative.
func (s *search) visit(l *layout, left, surplus int) bool {
	if s.err != nil {
		return false
	}
	depth := s.round - left
	if s.team != nil && depth == s.team.depth && !s.team.claim(s) {
		return false
	}
	s.Nodes++
	if s.Nodes%nodesPerReport == 0 {
		s.report(s.done(left))
	}
	if left == 1 {
		s.steps[0].wall = front
		return true // The bound is exact for the last move.
	}
	before := s.Nodes
	if s.team != nil && !s.sizes[left].areWorthALock() {
		made := s.branch(l, left, surplus)
		s.sizes[left].add(s.Nodes - before)
		return made
	}
	cells, reach := l.cells[:l.size], left-s.goal
	hash := s.seen.hashOf(cells)
	if s.seen.fellShort(cells, hash, reach) {
		return false
	}
	if s.branch(l, left, surplus) {
		return true
	}
	if s.team != nil {
		s.sizes[left].add(s.Nodes - before)
	}
	// Above the shared depth, others search a part of what lies below.
	if s.Nodes-before >= worthRemembering && s.err == nil && (s.team == nil || depth >= s.team.depth) {
		s.seen.remember(cells, hash, reach)
	}
	return false
}

// branch slides l to each wall, and visits each axis for the move after.
func (s *search) branch(l *layout, left, surplus int) bool {
	step := &s.steps[left-1]
	slid, survey, urgent := &step.slid, &step.survey, s.goal-(left-1)
	odd := slid.slide(l, step.odd[:0])
	survey.take(slid, urgent)
	// Moving along the lines again is worth a visit only if they are new. With
	// no merge they are l's own, with a move wasted.
	newLines := slid.size < l.size
	for _, step.wall = range [...]wall{front, back} {
		s.Slides++
		if step.wall == back {
			newLines = len(odd) > 0 // otherwise they are the front wall's
			if slid.slideBackInstead(odd, survey.urgent) {
				survey.take(slid, urgent)
			}
		}
		step.across = true
		if rest := surplus - survey.lossAcross(step.wall); rest >= 0 {
			step.turned.turn(slid, survey.lengths[:survey.lines], step.wall)
			if s.visit(&step.turned, left-1, rest) {
				return true
			}
		}
		step.across = false
		if !newLines {
			continue
		}
		if rest := surplus - survey.lossAlong(); rest >= 0 && s.visit(slid, left-1, rest) {
			return true
		}
	}
	return false
}

// path turns the steps of a successful round into directions on the board.
func (s *search) path() []Direction {
	// The sides of the board at the front of the lines, and at the first line.
	frontSide, firstSide := Left, Up
	if s.columnsFirst {
		frontSide, firstSide = Up, Left
	}
	path := make([]Direction, 0, s.round)
	for k := s.round - 1; k >= 0; k-- {
		side := frontSide
		if s.steps[k].wall == back {
			side = side.opposite()
		}
		path = append(path, side)
		if s.steps[k].across {
			frontSide, firstSide = firstSide, side
		}
	}
	return path
}

// done estimates the finished share of the search, at a node with left moves
// to go. It takes a round to cost three times the one before, and the four
// branches of a step to cost the same.
func (s *search) done(left int) float64 {
	share, width := 0.0, 0.5
	if s.columnsFirst {
		share = width
	}
	for k := s.round - 1; k >= left; k-- {
		width /= 4
		share += 2 * width * float64(s.steps[k].wall)
		if !s.steps[k].across {
			share += width
		}
	}
	return (1 + 2*share) / math.Pow(3, float64(s.moves-s.round+1))
}

func (s *search) report(done float64) {
	if s.progress != nil {
		s.progress(done)
	}
	s.err = s.ctx.Err()
	if s.team != nil && s.team.isBeaten(s) {
		s.err = errBeaten
	}
}

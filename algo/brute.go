package algo

import (
	"errors"
	"slices"
)

// HanoiBrute finds the shortest solution for n up to 10 by breadth-first search
// over all 3^n positions.
func HanoiBrute(n int) ([]Move, error) {
	if err := inRange("n", n, 1, 10); err != nil {
		return nil, err
	}
	type position [10]int8 // the peg of each disc; 0 for discs not in play
	type arrival struct {
		from position
		move Move
	}
	var start, goal position
	for disc := range n {
		start[disc], goal[disc] = 1, 3
	}
	reached := map[position]arrival{start: {}}
	for queue := []position{start}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for disc, from := range here[:n] {
			for to := int8(1); to <= 3; to++ {
				next := here
				next[disc] = to
				blocked := slices.Contains(here[:disc], from) || slices.Contains(here[:disc], to)
				if _, found := reached[next]; !found && !blocked {
					reached[next] = arrival{here, Move{disc + 1, int(from), int(to)}}
					queue = append(queue, next)
				}
			}
		}
	}
	var moves []Move
	for here := goal; here != start; here = reached[here].from {
		moves = append(moves, reached[here].move)
	}
	slices.Reverse(moves)
	return moves, nil
}

// PaperBrute counts the pieces without recursion, for a side up to 256. It tries
// every aligned square: a piece has one colour and the square around it has two.
func PaperBrute(sheet [][]int) (Pieces, error) {
	if err := errors.Join(checkSheet(sheet), inRange("the side of the sheet", len(sheet), 1, 256)); err != nil {
		return Pieces{}, err
	}
	// plain looks at the aligned square of the given side that holds (r, c).
	plain := func(r, c, side int) bool {
		top, left := r-r%side, c-c%side
		return !slices.ContainsFunc(sheet[top:top+side], func(row []int) bool {
			return slices.Contains(row[left:left+side], 1-sheet[r][c])
		})
	}
	var counts [2]int
	for side := 1; side <= len(sheet); side *= 2 {
		for r := 0; r < len(sheet); r += side {
			for c := 0; c < len(sheet); c += side {
				if plain(r, c, side) && (side == len(sheet) || !plain(r, c, 2*side)) {
					counts[sheet[r][c]]++
				}
			}
		}
	}
	return Pieces{White: counts[0], Gray: counts[1]}, nil
}

// TrominoBrute finds a tiling for k up to 3 by backtracking: it covers the first
// free cell in each of the four possible ways.
func TrominoBrute(k, x, y int) ([][]int, error) {
	row, column, err := findHole(k, x, y, 3)
	if err != nil {
		return nil, err
	}
	side := 1 << k
	floor := newGrid(side, side)
	floor[row][column] = -1
	free := func(p floorCell) bool {
		return p.row < side && p.col >= 0 && p.col < side && floor[p.row][p.col] == 0
	}
	var fill func(index, tile int) bool
	fill = func(index, tile int) bool {
		if index == side*side {
			return true
		}
		r, c := index/side, index%side
		if floor[r][c] != 0 {
			return fill(index+1, tile)
		}
		right, below := floorCell{r, c + 1}, floorCell{r + 1, c}
		for _, arms := range [][2]floorCell{{right, below}, {right, {r + 1, c + 1}}, {below, {r + 1, c + 1}}, {below, {r + 1, c - 1}}} {
			a, b := arms[0], arms[1]
			if !free(a) || !free(b) {
				continue
			}
			floor[r][c], floor[a.row][a.col], floor[b.row][b.col] = tile, tile, tile
			if fill(index+1, tile+1) {
				return true
			}
			floor[r][c], floor[a.row][a.col], floor[b.row][b.col] = 0, 0, 0
		}
		return false
	}
	if !fill(0, 1) {
		return nil, errors.New("algo: no tiling exists")
	}
	return floor, nil
}

// SumsBrute writes out every ordered sum of n, for n up to 22, and keeps those
// that the rule counts. Element [row] lists the sums of DP[row][n] in dictionary
// order. An unordered sum is written from its largest term to its smallest.
func SumsBrute(rule Rule, n int) ([][][]int, error) {
	if err := errors.Join(checkRule(rule), inRange("n", n, 1, 22)); err != nil {
		return nil, err
	}
	rows := make([][][]int, len(recurrences[rule]))
	var extend func(terms []int, rest int)
	extend = func(terms []int, rest int) {
		for term := 1; term <= min(3, rest); term++ {
			extend(append(terms, term), rest-term)
		}
		if rest > 0 {
			return
		}
		row := terms[len(terms)-1] - 1
		if rule == Parity {
			row = len(terms) % 2
		}
		for i := 1; i < len(terms); i++ {
			if rule == NoRepeat && terms[i] == terms[i-1] || rule == Unordered && terms[i] > terms[i-1] {
				return
			}
		}
		rows[row] = append(rows[row], slices.Clone(terms))
	}
	extend(nil, n)
	return rows, nil
}

// Game2048Brute returns the largest tile within the given moves, up to 10, by
// sliding along every branch of the tree.
func Game2048Brute(board [][]int, moves int) (int, error) {
	if err := errors.Join(checkBoard(board), inRange("moves", moves, 0, 10)); err != nil {
		return 0, err
	}
	var best func(board [][]int, left int) int
	best = func(board [][]int, left int) int {
		largest := largestTile(board)
		for dir := Left; dir <= Up && left > 0; dir++ {
			largest = max(largest, best(slideBoard(board, dir), left-1))
		}
		return largest
	}
	return best(board, moves), nil
}

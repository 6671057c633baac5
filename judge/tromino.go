package judge

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/format"
	"github.com/algonote/algonote/internal/message"
)

const maxTileNumber = 19_000

func trominoProblems() []*Problem {
	return []*Problem{
		trominoProblem(14601, "tromino", message.New("Tiling a floor with trominoes", "트로미노로 바닥 덮기"), 7),
		trominoProblem(14600, "tromino-small", message.New("Tiling a small floor with trominoes", "트로미노로 작은 바닥 덮기"), 2),
	}
}

func trominoProblem(number int, name string, title *Message, maxK int) *Problem {
	side := func(k int) int { return 1 << k }
	return &Problem{
		Number: number,
		Name:   name,
		Title:  title,
		input:  format.Args{{{Name: "k", Max: 11}}, {{Name: "x", MaxOf: side}, {Name: "y", MaxOf: side}}},
		answer: func(w *format.Writer, q question) error {
			tiling, err := algo.Tromino(q.Args[0], q.Args[1], q.Args[2])
			w.Rows(tiling)
			return err
		},
		signature: takes("func(k, x, y int) [][]int", func(f func(int, int, int) [][]int, w *format.Writer, q question) {
			w.Rows(f(q.Args[0], q.Args[1], q.Args[2]))
		}),
		cases:  func(random *rand.Rand) []question { return holeCases(random, maxK) },
		verify: verifyTiling,
	}
}

func holeCases(random *rand.Rand, maxK int) []question {
	var cases []question
	for _, k := range upTo(2) {
		for _, x := range upTo(1 << k) {
			for _, y := range upTo(1 << k) {
				cases = append(cases, args(k, x, y))
			}
		}
	}
	if maxK <= 2 {
		return cases
	}
	for k := maxK; k > 2; k-- {
		side := 1 << k
		cases = append(cases, args(k, 1, 1), args(k, side, side), args(k, side/2, side/2+1), args(k, side/2+1, side/2))
		for range 3 {
			cases = append(cases, args(k, between(random, 1, side), between(random, 1, side)))
		}
	}
	return cases
}

// verifyTiling accepts any valid tiling, and otherwise names the first fault.
func verifyTiling(q question, output string) *Message {
	side, x, y := 1<<q.Args[0], q.Args[1], q.Args[2]
	tiling, fault := readTiling(output, side)
	if fault != nil {
		return fault
	}
	holeRow, holeColumn := side-y, x-1
	if tile := tiling[holeRow][holeColumn]; tile != -1 {
		return message.New("the hole (%d, %d) is row %d from the top, column %d, and must be -1, not %d",
			"구멍 (%d, %d)의 자리인 위에서 %d번째 줄 %d번째 칸은 -1이어야 하는데 %d입니다", x, y, holeRow+1, holeColumn+1, tile)
	}

	covered := map[int][][2]int{}
	var tiles []int // in reading order
	for r, row := range tiling {
		for c, tile := range row {
			if r == holeRow && c == holeColumn {
				continue
			}
			if tile < 1 || tile > maxTileNumber {
				return message.New("row %d, column %d must hold a tile number from 1 to %d, not %d",
					"%d번째 줄 %d번째 칸에는 1 이상 %d 이하의 타일 번호가 있어야 하는데 %d입니다", r+1, c+1, maxTileNumber, tile)
			}
			if covered[tile] == nil {
				tiles = append(tiles, tile)
			}
			covered[tile] = append(covered[tile], [2]int{r, c})
		}
	}
	for _, tile := range tiles {
		if fault := verifyTile(tile, covered[tile]); fault != nil {
			return fault
		}
	}
	return nil
}

func verifyTile(tile int, cells [][2]int) *Message {
	if len(cells) != 3 {
		return message.New("tile %d must cover 3 cells, not %d", "%d번 타일이 3칸이 아니라 %d칸을 덮습니다", tile, len(cells))
	}
	for axis := range 2 {
		a, b, c := cells[0][axis], cells[1][axis], cells[2][axis]
		if max(a, b, c)-min(a, b, c) != 1 {
			return message.New("the cells of tile %d do not form an L", "%d번 타일의 세 칸이 ㄱ자 모양이 아닙니다", tile)
		}
	}
	return nil
}

func readTiling(output string, side int) ([][]int, *Message) {
	var tiling [][]int
	for line := range strings.Lines(trimEnd(output)) {
		var row []int
		for word := range strings.FieldsSeq(line) {
			tile, err := strconv.Atoi(word)
			if err != nil {
				return nil, message.New("row %d holds %q, which is no tile number",
					"%d번째 줄에 타일 번호가 아닌 값이 있습니다: %q", len(tiling)+1, message.Clip(word, quoted))
			}
			row = append(row, tile)
		}
		tiling = append(tiling, row)
	}
	if len(tiling) != side {
		return nil, message.New("the tiling must have %d rows, not %d", "출력이 %d줄이어야 하는데 %d줄입니다", side, len(tiling))
	}
	for r, row := range tiling {
		if len(row) != side {
			return nil, message.New("row %d must have %d cells, not %d", "%d번째 줄이 %d칸이어야 하는데 %d칸입니다", r+1, side, len(row))
		}
	}
	return tiling, nil
}

package algo

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// benchmarkForm times one form as a sub-benchmark.
func benchmarkForm(b *testing.B, name string, solve func() error) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if err := solve(); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func errorOf[A any](_ A, err error) error { return err }

func errorOfPair[A, B any](_ A, _ B, err error) error { return err }

func BenchmarkHanoi(b *testing.B) {
	for _, n := range []int{20, 24} {
		benchmarkForm(b, fmt.Sprintf("n=%d/fast", n), func() error {
			moves, err := Hanoi(n)
			if err != nil {
				return err
			}
			onLastPeg := 0
			for move := range moves {
				onLastPeg += move.To/3 - move.From/3
			}
			return inRange("the discs on peg 3", onLastPeg, n, n)
		})
	}
	benchmarkForm(b, "n=60/kth-move", func() error { return errorOf(HanoiMove(60, 1e18)) })
}

func BenchmarkPaper(b *testing.B) {
	for _, side := range []int{128, 2048} {
		sheet, random := newGrid(side, side), seededRandom(1)
		for i := range side * side {
			sheet[i/side][i%side] = random.IntN(2)
		}
		benchmarkForm(b, fmt.Sprintf("side=%d/fast", side), func() error { return errorOf(Paper(sheet)) })
	}
}

func BenchmarkTromino(b *testing.B) {
	for _, k := range []int{7, 11} {
		benchmarkForm(b, fmt.Sprintf("k=%d/fast", k), func() error { return errorOf(Tromino(k, 3, 5)) })
	}
}

// BenchmarkSums times one query. The fast forms keep their tables between
// queries, so "first" also times a query that has to build them.
func BenchmarkSums(b *testing.B) {
	for _, problem := range []struct {
		name   string
		rule   Rule
		fast   func(n int) error
		shared *recurrence
	}{
		{"no-repeat", NoRepeat, func(n int) error { return errorOf(SumsNoRepeat(n)) }, &noRepeatSums},
		{"unordered", Unordered, func(n int) error { return errorOf(SumsUnordered(n)) }, nil},
		{"parity", Parity, func(n int) error { return errorOfPair(SumsParity(n)) }, &orderedSums},
	} {
		for _, n := range []int{1e5, 1e6, 1e18} {
			name := fmt.Sprintf("%s/n=%.0e/", problem.name, float64(n))
			benchmarkForm(b, name+"fast", func() error { return problem.fast(n) })
			if shared := problem.shared; shared != nil {
				table := new(termTable)
				benchmarkForm(b, name+"fast-first", func() error {
					fresh := recurrence{first: shared.first, weights: shared.weights, table: table}
					return inRange("the count", fresh.term(n), 0, M-1)
				})
			}
		}
	}
}

var boardFolder = flag.String("boards", "", "benchmark 2048 on the *.in files of this `folder`, not on seeded boards")

type namedBoard struct {
	name  string
	board [][]int
}

func benchmarkBoards(b *testing.B) (boards []namedBoard) {
	if *boardFolder == "" {
		for _, kind := range []boardKind{
			crowdedBoard, {"half-empty", 20, 0.5, 1, 10}, {"mid-size", 10, 0.9, 1, 5},
			{"small-tiles", 20, 1, 1, 3}, {"sparse", 20, 0.15, 1, 6}, {"twos-and-fours", 20, 1, 1, 2},
		} {
			boards = append(boards, namedBoard{kind.name, kind.deal(seededRandom(1))})
		}
		return boards
	}
	paths, _ := filepath.Glob(filepath.Join(*boardFolder, "*.in"))
	if len(paths) == 0 {
		b.Fatalf("no *.in files in %s", *boardFolder)
	}
	for _, path := range paths {
		board, err := readBoardFile(path)
		if err != nil {
			b.Fatalf("%s: %v", path, err)
		}
		boards = append(boards, namedBoard{strings.TrimSuffix(filepath.Base(path), ".in"), board})
	}
	return boards
}

// readBoardFile reads a side and then that many rows.
func readBoardFile(path string) ([][]int, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	input, side := strings.NewReader(string(text)), 0
	if _, err := fmt.Fscan(input, &side); err != nil {
		return nil, err
	}
	if err := inRange("the side", side, 1, 32); err != nil {
		return nil, err
	}
	board := newGrid(side, side)
	for i := range side * side {
		if _, err := fmt.Fscan(input, &board[i/side][i%side]); err != nil {
			return nil, err
		}
	}
	return board, checkBoard(board)
}

func BenchmarkGame2048(b *testing.B) {
	for _, each := range benchmarkBoards(b) {
		name, board := each.name, each.board
		benchmarkForm(b, name+"/moves=5/fast", func() error { return errorOf(Game2048(board, 5)) })
		benchmarkForm(b, name+"/moves=10/fast", func() error { return errorOf(Game2048(board, 10)) })
	}
}

// BenchmarkGame2048Depth reports the most moves, up to the limit of 20, that
// one search finishes within a second.
func BenchmarkGame2048Depth(b *testing.B) {
	finishes := func(board [][]int, moves int) bool {
		started := time.Now()
		_, err := Game2048(board, moves)
		return err == nil && time.Since(started) < time.Second
	}
	for _, each := range benchmarkBoards(b) {
		b.Run(each.name, func(b *testing.B) {
			depth := 0
			for b.Loop() {
				for depth = 0; depth < 20 && finishes(each.board, depth+1); {
					depth++
				}
			}
			b.ReportMetric(float64(depth), "moves")
			b.ReportMetric(0, "ns/op")
		})
	}
}

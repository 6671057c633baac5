package charts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/scene"
	"github.com/algonote/algonote/judge"
)

type counterexample func(*figure.Frame, judge.Input, judge.Report)

// counterexamples draw a failing input, by problem number. A problem that is not
// here shows its input and outputs as text only.
var counterexamples = map[int]counterexample{
	11729: drawWrongMove,
	1914:  drawWrongMove,
	23250: drawWrongKthMove,
	2630:  drawWrongPieces,
	1992:  drawWrongPieces,
	1780: func(f *figure.Frame, input judge.Input, report judge.Report) {
		f.Add(figure.Panel{Title: "반례 종이 (−1 주황, 0 흰색, 1 회색)", Scene: small(scene.Sheet(input.Grid).Scene)})
		compareCounts(f, report, "−1", "0", "1")
	},
	14601: drawWrongTiling,
	14600: drawWrongTiling,
	15990: drawWrongSums(algo.NoRepeat, "가짓수"),
	15989: drawWrongSums(algo.Unordered, "가짓수"),
	15993: drawWrongSums(algo.Parity, "홀수 개", "짝수 개"),
	9095:  drawWrongSums(algo.Parity, "가짓수"),
	15988: drawWrongSums(algo.Parity, "가짓수"),
	15991: drawWrongCount,
	15992: drawWrongCount,
	16195: drawWrongCount,
	12100: drawWrongTile(5),
	12094: drawWrongTile(10),
}

func small(s *figure.Scene) *figure.Scene {
	s.Pixels = 200
	return s
}

// drawWrongMove shows the pegs after the first move that differs, or else where the moves end.
func drawWrongMove(f *figure.Frame, input judge.Input, report judge.Report) {
	n := input.Args[0]
	if n > 10 || report.Verdict != judge.WrongAnswer {
		return
	}
	want, got := readMoves(report.Expected), readMoves(report.Actual)
	if slices.Equal(want, got) || len(want) == 0 {
		return
	}
	same := 0
	for same < min(len(want), len(got)) && want[same] == got[same] {
		same++
	}
	drawMoves(f, n, "정답", want[:min(len(want), same+1)])
	drawMoves(f, n, "내 답", got[:min(len(got), same+1)])
}

func drawWrongKthMove(f *figure.Frame, input judge.Input, report judge.Report) {
	n, k := input.Args[0], input.Args[1]
	if n > 10 || len(readMoves(report.Actual)) != 1 {
		return
	}
	var before [][2]int
	for _, move := range hanoiMoves(f, n)[:k-1] {
		before = append(before, [2]int{move.From, move.To})
	}
	drawMoves(f, n, "정답", slices.Concat(before, readMoves(report.Expected)))
	drawMoves(f, n, "내 답", slices.Concat(before, readMoves(report.Actual)))
}

// readMoves keeps the lines of an output that name two pegs.
func readMoves(output string) [][2]int {
	var moves [][2]int
	for line := range strings.Lines(output) {
		if pegs, ok := numbers(line, 2); ok && slices.Min(pegs) >= 1 && slices.Max(pegs) <= 3 {
			moves = append(moves, [2]int(pegs))
		}
	}
	return moves
}

func drawMoves(f *figure.Frame, n int, whose string, moves [][2]int) {
	pegs, moved, title := scene.NewPegs(n), 0, whose+": 이동 없음"
	for i, move := range moves {
		moved = pegs.Top(move[0])
		pegs.Carry(1, move[0], move[1])
		title = fmt.Sprintf("%s: %d번째 이동(%d → %d) 직후", whose, i+1, move[0], move[1])
	}
	f.Add(figure.Panel{Title: title, Scene: pegs.Draw(scene.PegStyle{Marked: func(disc int) bool { return disc == moved }})})
}

func drawWrongPieces(f *figure.Frame, input judge.Input, report judge.Report) {
	drawn, _ := cutSheet(f, input.Grid, algo.Corners)
	f.Add(figure.Panel{Title: "반례 종이를 바르게 자른 모습", Scene: small(drawn.Scene)})
	compareCounts(f, report, paperColours...)
}

func drawWrongTiling(f *figure.Frame, input judge.Input, report judge.Report) {
	side := 1 << input.Args[0]
	for i, output := range []string{report.Expected, report.Actual} {
		if tiles, ok := numbers(output, side*side); ok && side <= 32 {
			drawn := scene.Floor(slices.Collect(slices.Chunk(tiles, side)), func(tile int) figure.Colour { return figure.Hue(tile).Soft() })
			f.Add(figure.Panel{Title: []string{"정답의 한 예", "내 답"}[i], Scene: small(drawn.Scene)})
		}
	}
}

func drawWrongSums(rule algo.Rule, labels ...string) counterexample {
	return func(f *figure.Frame, input judge.Input, report judge.Report) {
		if n := input.Queries[0][0]; len(input.Queries) == 1 && n <= 6 {
			f.Add(figure.Panel{Title: fmt.Sprintf("n = %d에서 세어야 하는 합", n), Scene: scene.Rods(n, sumsRules[rule].rows, listSums(f, rule, n))})
		}
		compareCounts(f, report, labels...)
	}
}

func drawWrongCount(f *figure.Frame, _ judge.Input, report judge.Report) {
	compareCounts(f, report, "가짓수")
}

func drawWrongTile(moves int) counterexample {
	return func(f *figure.Frame, input judge.Input, report judge.Report) {
		p := pathOf(bestPlay(f, input.Grid, moves).Moves)
		for i, board := range boardsAlong(f, input.Grid, p) {
			title := "반례 판"
			if i > 0 {
				title = fmt.Sprintf("최선 %d: %v", i, p.move(i-1))
			}
			f.Add(figure.Panel{Title: title, Span: figure.Sixth, Scene: scene.Board(board, nil).Scene})
		}
		if tiles, ok := numbers(report.Expected+" "+report.Actual, 2); ok {
			f.Add(figure.Panel{Span: figure.Full, Scene: scene.Tiles([]string{"정답", "내 답"}, tiles)})
		}
	}
}

package game2048

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson/lessontest"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit/board"
)

func TestGameTreeHoldsEveryNodeWithItsBoard(t *testing.T) {
	r := figuretest.Open(t, Tree.Plain(), nil).Says("64", "1,365")
	if boards := strings.Count(r.JSON(), `"board":`); boards != 1365 {
		t.Errorf("%d boards, want 1365", boards)
	}
	before := strings.Count(r.Do("moves", 12).JSON(), `"board":`)
	if after := strings.Count(r.Do("node", "/3").JSON(), `"board":`); after != before+4 {
		t.Errorf("opening a node took the tree from %d to %d nodes", before, after)
	}
	figuretest.Open(t, Work.Plain(), nil).Says("첫 방법은 5,120번", "답은 모두 64")
}

func TestGamePlayNamesTheFirstLosingMove(t *testing.T) {
	tiles := [][]int{{2, 2}, {0, 4}}
	r := figuretest.Open(t, Play.Plain(), figure.Params{"input": board.Text(tiles), "moves": "2"}).Says("8 타일")
	r.Do("swipe", "left").Says("아직 8")
	r.Do("right", "").Says("2번째 이동(→)", "방향: ↓↑")
	r.Do("undo", "").Do("swipe", "up").Says("최선에 닿았습니다")
	r.Do("swipe", "up").Says("←↑: ")
}

func TestStuckBoardSaysSo(t *testing.T) {
	r := figuretest.Open(t, Play.Plain(), figure.Params{"input": "2\n2 4\n4 2"}).Says("움직이는 타일이 없습니다")
	r.Do("left", "").Says("더 움직일 수 있는 타일이 없습니다")
}

func TestTileTooLargeIsRefusedInKorean(t *testing.T) {
	figuretest.Open(t, Play.Plain(), figure.Params{"input": "2\n1073741824 1073741824\n0 0"}).Refuses("left", "", "1,073,741,824까지만")
}

func TestCaptionsClaimOnlyWhatTheyCompared(t *testing.T) {
	if got := compareAnswers("모두", 64, 64, 32); !strings.Contains(got, "다릅니다") {
		t.Errorf("different answers: %q", got)
	}
	explained := 0
	for moves := 1; moves <= 7; moves++ {
		r := figuretest.Open(t, Work.Plain(), nil).Do("moves", moves)
		rows := r.Tables[0].Rows
		before, _ := figure.ParseInt(rows[len(rows)-2][1])
		last, _ := figure.ParseInt(rows[len(rows)-1][1])
		if strings.Contains(r.Caption, "다시 탐색") != (last > before) {
			t.Errorf("%d slides after %d: %s", last, before, r.Caption)
		}
		if last > before {
			explained++
		}
	}
	if explained == 0 {
		t.Error("the last method never did more work, so nothing was explained")
	}
}

func randomTiles(rng *rand.Rand, side int) [][]int {
	kinds, gaps := 1+rng.IntN(6), rng.IntN(4)
	return grid.Of(side, side, func(int, int) int {
		if rng.IntN(4) < gaps {
			return 0
		}
		return 2 << rng.IntN(kinds)
	})
}

func TestSearchesAgreeWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	lessontest.Measure(t, func(f *kit.Frame) {
		for range 1000 {
			tiles, moves := randomTiles(rng, 1+rng.IntN(4)), 1+rng.IntN(4)
			want, _ := algo.Game2048Brute(tiles, moves)
			first := &replay{frame: f, start: tiles, moves: moves}
			if first.backtrack(""); first.best != want {
				t.Fatalf("%v in %d moves: replaying gives %d, want %d", tiles, moves, first.best, want)
			}
			for _, prune := range []pruning{skipUnchanged, skipSeen, boundDoubling, boundTiles, pruning(rng.IntN(16))} {
				found := searchGame(f, tiles, moves, prune)
				if end := boardsAlong(f, tiles, found.shortest)[len(found.shortest)]; found.best != want || largest(end) != want {
					t.Fatalf("%v in %d moves, pruning %b: %d by %s, want %d", tiles, moves, prune, found.best, found.shortest, want)
				}
			}
		}
	})
}

func TestPrunedSearchAgreesWithTheJudgeAtTenMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	lessontest.Measure(t, func(f *kit.Frame) {
		for i := range 100 {
			tiles := randomTiles(rng, 3+i%4)
			got, want := bestPlay(f, tiles, 10), searchTiles(f, tiles, 10, skipUnchanged|skipSeen|boundTiles, nil).best
			if got.Best != want || largest(boardsAlong(f, tiles, pathOf(got.Moves))[len(got.Moves)]) != want {
				t.Fatalf("%v: %v, want %d", tiles, got, want)
			}
		}
	})
}

func TestWorkOfFiveMoves(t *testing.T) {
	r := figuretest.Open(t, Work.Plain(), figure.Params{"input": "2\n2 4\n0 2"})
	if rows := r.Rows(0); rows[1] != "매번 처음부터 5,120" || rows[2] != "판을 물려주기 1,364" {
		t.Errorf("%q", rows)
	}
}

func TestSlideShowsItsFiveStages(t *testing.T) {
	var stages []string
	tiles := [][]int{{2, 2}, {0, 4}}
	slideByRotating(tiles, algo.Left, func() { stages = append(stages, fmt.Sprint(tiles)) })
	if got := strings.Join(stages, " "); got != "[[0 2] [4 2]] [[4 2] [0 2]] [[4 4] [0 0]] [[4 4] [0 0]] [[4 0] [4 0]]" {
		t.Error(got)
	}
}

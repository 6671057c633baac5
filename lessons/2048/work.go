package game2048

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/board"
	"github.com/algonote/algonote/kit/lesson"
)

var Depths = lesson.Figure{Name: "2048-depths", Title: "깊이마다 노드는 몇 개일까", Draw: showDepths}

func showDepths(f *kit.Frame) {
	moves, log := movesSlider(f, 8), f.Switch("로그 눈금", false)
	tiles := readBoard(f)
	nodes, different := make([]int, moves+1), make([]int, moves+1)
	seen := map[searchKey]bool{}
	work := searchTiles(f, tiles, moves, 0, func(at path, tiles [][]int, _ pruning) {
		nodes[len(at)]++
		if key := (searchKey{keyOf(tiles), len(at)}); !seen[key] {
			seen[key] = true
			different[len(at)]++
		}
	})
	f.Caption("노드는 모두 %s개입니다. 깊이 %d의 노드 %s개 가운데 서로 다른 판은 %s개입니다.",
		kit.Commas(work.calls), moves, kit.Commas(nodes[moves]), kit.Commas(different[moves]))
	addStart(f, tiles)
	f.Bars("", "깊이", kit.Span(0, moves)).Unit("개수").Log(log).Add("노드", nodes).Add("서로 다른 판", different)
}

var gameSlides lesson.Memo[searchKey, methods]

var Work = lesson.Figure{Name: "2048-work", Title: "개선할 때마다 남는 일", Draw: showWork}

func showWork(f *kit.Frame) {
	moves, log := movesSlider(f, 10), f.Switch("로그 눈금", false)
	tiles := readBoard(f)
	m := gameSlides.Get(searchKey{board.Text(tiles), moves}, func() methods { return tryMethods(f, tiles, moves) })
	last := len(m.slides) - 1
	remark := ""
	if m.slides[last] > m.slides[last-1] {
		remark = " 마지막 방법은 가장 짧은 수순을 찾으려고 이동 횟수를 하나씩 늘려 가며 다시 탐색합니다. 그래서 이 판에서는 바로 위의 방법보다 많이 밉니다."
	}
	f.Caption("판을 미는 횟수가 첫 방법은 %s번, 마지막 방법은 %s번입니다. %s%s",
		kit.Commas(m.slides[0]), kit.Commas(m.slides[last]), compareAnswers("모두", m.answers...), remark)
	addStart(f, tiles)
	f.Bars("위에서부터 개선을 하나씩 더합니다", "방법", m.names).Unit("판을 민 횟수").Log(log).Add("판을 민 횟수", m.slides)
}

// methods are the ways to search one board, and what each did.
type methods struct {
	names           []string
	slides, answers []int
}

func tryMethods(f *kit.Frame, tiles [][]int, moves int) (m methods) {
	add := func(name string, t tally) {
		m = methods{append(m.names, name), append(m.slides, t.slides), append(m.answers, t.best)}
	}
	first := &replay{frame: f, start: tiles, moves: moves}
	first.backtrack("")
	add("매번 처음부터", first.tally)
	add("판을 물려주기", searchTiles(f, tiles, moves, 0, nil))
	var prune pruning
	for _, pruning := range prunings {
		prune |= pruning.flag
		add(pruning.label, searchTiles(f, tiles, moves, prune, nil))
	}
	play, work, err := algo.Game2048Context(f.Context(), tiles, moves, f.Progress)
	f.Check(err)
	add("채점기의 풀이", tally{slides: work.Moves, best: play.Best})
	return m
}

// compareAnswers says that the methods agree only if they do.
func compareAnswers(alike string, answers ...int) string {
	if slices.Min(answers) != slices.Max(answers) {
		return fmt.Sprintf("방법마다 답이 다릅니다: %v", answers)
	}
	return fmt.Sprintf("답은 %s %d입니다.", alike, answers[0])
}

package game2048

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/kit"
)

var Depths = parts.Figure{Name: "2048-depths", Title: "깊이마다 노드는 몇 개일까", Draw: showDepths}

func showDepths(f *kit.Frame) {
	moves, log := movesSlider(f, 8), parts.LogSwitch(f, false)
	board := readBoard(f)
	nodes, different := make([]int, moves+1), make([]int, moves+1)
	seen := map[searchKey]bool{}
	_, work, err := algo.Game2048Pruned(board, moves, 0, patient(f, func(step algo.Step) bool {
		if depth := len(step.Args); step.Event == algo.Call {
			nodes[depth]++
			if key := (searchKey{exponents(step.Grid), depth}); !seen[key] {
				seen[key] = true
				different[depth]++
			}
		}
		return true
	}))
	parts.Check(f, err)
	f.Caption("노드는 모두 %s개입니다. 깊이 %d의 노드 %s개 가운데 서로 다른 판은 %s개입니다.",
		figure.Commas(work.Calls), moves, figure.Commas(nodes[moves]), figure.Commas(different[moves]))
	parts.Inner(f).Add(editableBoard(board))
	f.Bars("", "깊이", kit.Span(0, moves)).Unit("개수").Log(log).Add("노드", nodes).Add("서로 다른 판", different)
}

var gameSlides parts.Memo[searchKey, methods]

var Work = parts.Figure{Name: "2048-work", Title: "개선할 때마다 남는 일", Draw: showWork}

func showWork(f *kit.Frame) {
	moves, log := movesSlider(f, 10), parts.LogSwitch(f, false)
	board := readBoard(f)
	m := gameSlides.Get(searchKey{parts.GridText(board), moves}, func() methods { return tryMethods(f, board, moves) })
	last := len(m.slides) - 1
	remark := ""
	if m.slides[last] > m.slides[last-1] {
		remark = " 마지막 방법은 가장 짧은 수순을 찾으려고 이동 횟수를 하나씩 늘려 가며 다시 탐색합니다. 그래서 이 판에서는 바로 위의 방법보다 많이 밉니다."
	}
	f.Caption("판을 미는 횟수가 첫 방법은 %s번, 마지막 방법은 %s번입니다. %s%s",
		figure.Commas(m.slides[0]), figure.Commas(m.slides[last]), compareAnswers("모두", m.answers...), remark)
	parts.Inner(f).Add(editableBoard(board))
	f.Bars("위에서부터 개선을 하나씩 더합니다", "방법", m.names).Unit("판을 민 횟수").Log(log).Add("판을 민 횟수", m.slides)
}

// methods are the ways to search one board, and what each did.
type methods struct {
	names           []string
	slides, answers []int
}

func tryMethods(f *kit.Frame, board [][]int, moves int) (m methods) {
	try := func(name string) func(algo.Play, algo.Work, error) {
		return func(play algo.Play, work algo.Work, err error) {
			parts.Check(f, err)
			m = methods{append(m.names, name), append(m.slides, work.Moves), append(m.answers, play.Best)}
		}
	}
	try("매번 처음부터")(algo.Game2048Taught(board, moves, patient(f, nil)))
	try("판을 물려주기")(algo.Game2048Pruned(board, moves, 0, patient(f, nil)))
	var prune algo.Pruning
	for _, pruning := range prunings {
		prune |= pruning.flag
		try(pruning.label)(algo.Game2048Pruned(board, moves, prune, patient(f, nil)))
	}
	try("채점기의 풀이")(algo.Game2048Context(parts.Inner(f).Context, board, moves, parts.Inner(f).Progress))
	return m
}

// compareAnswers says that the methods agree only if they do.
func compareAnswers(alike string, answers ...int) string {
	if slices.Min(answers) != slices.Max(answers) {
		return fmt.Sprintf("방법마다 답이 다릅니다: %v", answers)
	}
	return fmt.Sprintf("답은 %s %d입니다.", alike, answers[0])
}

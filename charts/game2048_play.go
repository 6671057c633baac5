package charts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/plot"
	"github.com/algonote/algonote/internal/scene"
)

// Game2048Play lets the reader play up to the given moves, at most 20. It shows
// their path in the tree, and the first move that lost the best result.
func Game2048Play(board [][]int, moves int) { show(gamePlay, "input", gridText(board), "moves", moves) }

// readPath adds the buttons that play, and applies them, a swipe or a click on the tree.
func readPath(f *figure.Frame) path {
	p := path(f.Param("path", ""))
	swiped, isSwipe := f.Event("swipe")
	for dir, name := range []string{algo.Left: "left", algo.Down: "down", algo.Right: "right", algo.Up: "up"} {
		if f.Button(name, algo.Direction(dir).String()+" "+directionNames[dir]) || isSwipe && swiped == name {
			p = p.then(algo.Direction(dir))
		}
	}
	if f.Button("undo", "되돌리기") {
		p = p[:max(0, len(p)-1)]
	}
	if key, clicked := f.Event("node"); clicked {
		p = path(strings.TrimPrefix(key, "/"))
	}
	if f.Button("restart", "처음부터") || f.Changed(gridControls...) {
		p = ""
	}
	if strings.Trim(string(p), "0123") != "" {
		f.Refuse("규칙에 맞지 않는 이동 기록입니다.")
	}
	return p
}

var gamePlay = figure.Register("2048-play", func(f *figure.Frame) {
	p := readPath(f)
	hint := f.Toggle("hint", "다음 수 힌트")
	moves := movesSlider(f, 20)
	start := boardInput.read(f)
	p = p[:min(len(p), moves)]
	f.Set("path", p)

	nodes, boards := growTree(f, start, func(at path) bool { return len(at) < moves && strings.HasPrefix(string(p), string(at)) })
	board := boards[p]
	reach := func(at path) int { return bestPlay(f, boards[at], moves-len(at)).Best }
	for at, node := range nodes {
		node.Label, _, _ = strings.Cut(node.Label, " ")
		if len(at) <= len(p) || hint {
			node.Label += fmt.Sprint(" ", reach(at))
		}
	}
	markPath(nodes, p)

	best, lost := reach(""), 0
	for lost < len(p) && reach(p[:lost+1]) == best {
		lost++
	}
	status := fmt.Sprintf("%s: 가장 큰 타일은 %d, 남은 이동은 %d번입니다.", p.arrows(), largest(board), moves-len(p))
	switch {
	case lost < len(p):
		nodes[p[:lost+1]].Style = plot.Cut
		keeping := slices.DeleteFunc([]algo.Direction{algo.Left, algo.Down, algo.Right, algo.Up}, func(dir algo.Direction) bool { return reach(p[:lost].then(dir)) < best })
		f.Caption = fmt.Sprintf("%s %d번째 이동(%v)에서 최선인 %d 타일을 놓쳤습니다. 놓치지 않는 방향: %s", status, lost+1, p.move(lost), best, pathOf(keeping).arrows())
	case p == "":
		f.Caption = fmt.Sprintf("%d번 안에 %d 타일을 만들 수 있습니다. 판을 밀어 보세요.", moves, best)
	case largest(board) == best:
		f.Caption = status + " 최선에 닿았습니다!"
	default:
		f.Caption = fmt.Sprintf("%s 아직 %d 타일을 만들 수 있습니다.", status, best)
	}

	drawn := scene.Board(board, func(r, c int) bool { return board[r][c] == best && best > 0 })
	drawn.Touchable("swipe", "swipe", "판을 쓸어 넘기거나, 누른 뒤 화살표 키를 쓰세요.")
	f.Title, f.Table = "2048 직접 해 보기", boardTable(board)
	f.Add(figure.Panel{Title: fmt.Sprintf("%d / %d번 이동", len(p), moves), Span: figure.Third, Scene: drawn.Scene},
		figure.Panel{Title: "수는 그 마디에서 아직 만들 수 있는 최선, ▲는 최선을 놓친 이동", Chart: plot.Tree(nodes[""], "node")})
})

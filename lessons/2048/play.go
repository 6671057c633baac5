package game2048

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/board"
	"github.com/algonote/algonote/kit/lesson"
)

// readPath adds the buttons that play, and applies them, a swipe or a click on the tree.
func readPath(f *kit.Frame) path {
	p := path(f.State("수순", ""))
	swiped, _ := f.Event("밀기")
	for dir, way := range []string{algo.Left: "left", algo.Down: "down", algo.Right: "right", algo.Up: "up"} {
		if f.Button(algo.Direction(dir).String()+" "+directionNames[dir]) || swiped == way {
			p = p.then(algo.Direction(dir))
		}
	}
	if f.Button("되돌리기") {
		p = p[:max(0, len(p)-1)]
	}
	if key, clicked := f.Event("노드"); clicked {
		p = path(strings.TrimPrefix(key, "/"))
	}
	if f.Button("처음부터") || board.Replaced(f) {
		p = ""
	}
	if strings.Trim(string(p), "0123") != "" {
		f.Refuse("규칙에 맞지 않는 이동 기록입니다.")
	}
	return p
}

var Play = lesson.Figure{Name: "2048-play", Title: "2048 직접 해 보기", Draw: showPlay}

func showPlay(f *kit.Frame) {
	p := readPath(f)
	f.More()
	hint := f.Switch("다음 수 힌트", false)
	moves := movesSlider(f, 20)
	start := boardInput().Read(f)
	p = p[:min(len(p), moves)]
	f.Set("수순", p)

	nodes, boards := growTree(f, start, func(at path) bool { return len(at) < moves && strings.HasPrefix(string(p), string(at)) })
	tiles := boards[p]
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
	status := fmt.Sprintf("%s: 가장 큰 타일은 %d, 남은 이동은 %d번입니다.", p.arrows(), largest(tiles), moves-len(p))
	switch {
	case lost < len(p):
		nodes[p[:lost+1]].Cut, nodes[p[:lost+1]].Marked = true, false
		keeping := slices.DeleteFunc([]algo.Direction{algo.Left, algo.Down, algo.Right, algo.Up}, func(dir algo.Direction) bool { return reach(p[:lost].then(dir)) < best })
		f.Caption("%s %d번째 이동(%v)에서 최선인 %d 타일을 놓쳤습니다. 놓치지 않는 방향: %s", status, lost+1, p.move(lost), best, pathOf(keeping).arrows())
	case isStuck(f, tiles) && p == "":
		f.Caption("어느 쪽으로 밀어도 움직이는 타일이 없습니다. %d번을 밀어도 가장 큰 타일은 %d입니다.", moves, best)
	case isStuck(f, tiles):
		f.Caption("%s 더 움직일 수 있는 타일이 없습니다. 이 판의 최선은 %d입니다.", status, best)
	case p == "":
		f.Caption("%d번 안에 %d 타일을 만들 수 있습니다. 판을 밀어 보세요.", moves, best)
	case largest(tiles) == best:
		f.Caption("%s 최선에 닿았습니다!", status)
	default:
		f.Caption("%s 아직 %d 타일을 만들 수 있습니다.", status, best)
	}

	drawn := drawBoard(tiles, func(r, c int) bool { return tiles[r][c] == best && best > 0 })
	drawn.OnSwipe("밀기", "판을 쓸어 넘기거나, 누른 뒤 화살표 키를 쓰세요.")
	drawn.PerRow = 3
	tabulate(f, tiles)
	f.Scene(fmt.Sprintf("%d / %d번 이동", len(p), moves), drawn.Scene)
	f.Tree("수는 그 노드에서 아직 만들 수 있는 최선, ▲는 최선을 놓친 이동", nodes[""]).OnClick("노드")
}

func isStuck(f *kit.Frame, tiles [][]int) bool {
	for dir := algo.Left; dir <= algo.Up; dir++ {
		if !slices.EqualFunc(tiles, slide(f, tiles, dir), slices.Equal) {
			return false
		}
	}
	return true
}

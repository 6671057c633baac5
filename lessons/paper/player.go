package paper

import (
	"fmt"
	"strconv"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

var Player = lesson.Figure{Name: "paper-player", Title: "색종이 만들기의 재귀 따라가기", Draw: showPlayer}

func showPlayer(f *kit.Frame) {
	sheet := readSheet(f)
	c := newCutter(sheet, methodChoice(f))
	c.isPlayer = true
	kit.Follow(f, &c.tally, func(now tally, isAsking bool) {
		if isAsking {
			now.visits = now.visits[:len(now.visits)-1]
		}
		drawn := now.draw(sheet)
		if c.method == mergeUp {
			drawn.Frame(now.pieces, kit.Black)
		}
		for i, piece := range now.pieces {
			drawn.Write(piece, strconv.Itoa(i+1), kit.Black)
		}
		switch {
		case len(now.visits) == 0:
			f.Caption("아직 자르지 않은 종이입니다. 재생이나 다음을 눌러 보세요.")
		case isAsking:
			f.Caption("%v 호출이 끝났습니다. 다음 호출의 인자 %d개를 빈칸으로 띄어 적어 보세요.", call{c, quarter(c.whole(), 0)}, len(c.args(c.whole())))
		default:
			drawn.Outline(now.outline, kit.Orange, false)
		}
		now.tabulate(f)
		f.Scene(fmt.Sprintf("흰색 %s개, 파란색 %s개, 읽은 칸 %s개", kit.Commas(now.counts[0]), kit.Commas(now.counts[1]), kit.Commas(now.read)), paintable(drawn))
		f.Calls("호출 트리").Fold(31).Describe(c.describe)
		lesson.Code(f, methods[c.method].folder, methods[c.method].functions...)
		f.Stack()
	})
	c.run()
}

package trees

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// A binary tree is its nodes' letters level by level. The children of place i are at 2i and
// 2i+1, counting from 1, and a dot leaves a place empty.
type binary []rune

// at returns place, or 0 if no node stands there.
func (b binary) at(place int) int {
	if place > len(b) || b[place-1] == '.' {
		return 0
	}
	return place
}

func readBinary(f *kit.Frame) binary {
	b := binary(strings.Join(strings.Fields(f.Text("노드 (위층부터, 빈자리는 점)", "A BC DE.F")), ""))
	if len(b) > 15 || b.at(1) == 0 {
		f.Refuse("노드: 루트부터 네 층, 15자리까지 적으세요.")
	}
	for place := 2; place <= len(b); place++ {
		if b.at(place) > 0 && b.at(place/2) == 0 {
			f.Refuse("노드: %d번째 자리의 부모가 비어 있습니다.", place)
		}
	}
	return b
}

// Walk passes each node three times, and writes it into another order each time.
var Walk = lesson.Figure{Name: "tree-walk", Title: "한 번 돌면서 세 번 적기", Draw: func(f *kit.Frame) {
	b, root := readBinary(f), 1
	view := kit.BinaryTree(f, "색칠한 노드는 호출이 진행 중입니다", &root, func(place int) (any, int, int) {
		return string(b[place-1]), b.at(2 * place), b.at(2*place + 1)
	})
	names := []string{"전위", "중위", "후위"}
	table := f.Grid("적은 순서", slices.Repeat([][]string{make([]string, len(b)-strings.Count(string(b), "."))}, 3))
	table.Rows(names)
	lesson.Code(f, "1991", "walk")
	var orders [3][]rune
	var walk func(place int)
	walk = func(place int) {
		if place == 0 {
			return
		}
		for pass, moment := range []string{"처음 도착했습니다", "왼쪽을 마쳤습니다", "오른쪽도 마쳤습니다"} {
			letter, colour := b[place-1], []kit.Colour{kit.Blue, kit.Orange, kit.Green}[pass]
			table.Write(pass, len(orders[pass]), string(letter))
			table.Paint(pass, len(orders[pass]), colour)
			orders[pass] = append(orders[pass], letter)
			view.Paint(place, colour)
			view.Mark(place)
			kit.Step("%c: %s. %s 순회에 적습니다.", letter, moment, names[pass]).At(names[pass])
			if pass < 2 {
				walk(b.at(2*place + pass))
			}
		}
		view.Paint(place, kit.Gray)
	}
	walk(root)
	f.Caption("전위 %s, 중위 %s, 후위 %s입니다.", string(orders[0]), string(orders[1]), string(orders[2]))
}}

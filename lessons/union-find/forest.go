package unionfind

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// A forest is a union-find of the elements from 0, with either saving or none.
type forest struct {
	parent, size       []int
	bySize, compresses bool
}

func newForest(elements int, bySize, compresses bool) *forest {
	return &forest{kit.Span(0, elements-1), slices.Repeat([]int{1}, elements), bySize, compresses}
}

// path leads from x up to its root.
func (s *forest) path(x int) []int {
	path := []int{x}
	for s.parent[x] != x {
		x = s.parent[x]
		path = append(path, x)
	}
	return path
}

// find counts each parent that it reads.
func (s *forest) find(x int) int {
	root, read := x, 1
	for ; s.parent[root] != root; read++ {
		root = s.parent[root]
	}
	for kit.Count(read); s.compresses && x != root; {
		s.parent[x], x = root, s.parent[x]
	}
	return root
}

// unite hangs b's root under a's, unless size decides, and reports whether they were apart.
func (s *forest) unite(a, b int) bool {
	if a, b = s.find(a), s.find(b); a == b {
		return false
	}
	if s.bySize && s.size[a] < s.size[b] {
		a, b = b, a
	}
	s.parent[b], s.size[a] = a, s.size[a]+s.size[b]
	return true
}

func (s *forest) height() (height int) {
	for x := range s.parent {
		height = max(height, len(s.path(x))-1)
	}
	return height
}

// draw keeps each element in its own column, as low as it is deep, so that a column can be clicked.
func (s *forest) draw(scene *kit.Scene, colour kit.Colour, coloured ...int) {
	const column, level, side, usualLevels = 42, 60, 32, 4
	scene.Label, scene.Shapes = fmt.Sprint("원소마다의 부모 ", s.parent), nil
	scene.Width, scene.Height = column*len(s.parent), level*(max(s.height()+1, usualLevels)-1)+side+8
	for x, parent := range s.parent {
		top := level*(len(s.path(x))-1) + 4
		node := kit.Shape{X: column*x + (column-side)/2, Y: top, W: side, H: side, Round: side / 2, Text: fmt.Sprint(x), Fill: kit.Paper, Stroke: kit.Ink, Key: fmt.Sprint(x)}
		if parent == x {
			node.Fill = kit.Blue
		} else {
			scene.Add(kit.Shape{Path: fmt.Sprintf("M%d %dQ%[1]d %[3]d %d %d", column*x+column/2, top, top-(level-side)/2, column*parent+column/2, top-level+side), Stroke: kit.Ink, Line: 1.5})
		}
		if slices.Contains(coloured, x) {
			node.Fill, node.Line = colour, 3
		}
		scene.Add(node)
	}
}

const elements = 8

// Game merges the two elements that the reader presses. Its switch replays the same presses.
var Game = lesson.Figure{Name: "union-game", Title: "가장 깊은 트리 만들기", Draw: func(f *kit.Frame) {
	s := newForest(elements, f.Switch("작은 쪽을 큰 쪽 밑에 붙이기", false), false)
	pressed := f.State("누른 원소", "1021")
	if f.Button("모두 떼기") {
		pressed = ""
	}
	if cell, _, ok := f.Clicked("원소", 1, elements); ok {
		pressed += fmt.Sprint(cell[1])
	}
	if strings.Trim(pressed, "01234567") != "" {
		f.Refuse("누른 원소의 기록을 읽을 수 없습니다. 「모두 떼기」를 누르세요.")
	}
	merged := ""
	for ; len(pressed) >= 2; pressed = pressed[2:] {
		if s.unite(int(pressed[0]-'0'), int(pressed[1]-'0')) {
			merged += pressed[:2]
		}
	}
	f.Set("누른 원소", merged+pressed)
	var held []int
	if pressed != "" {
		held = s.path(int(pressed[0] - '0'))
	}
	scene := &kit.Scene{}
	s.draw(scene, kit.Orange, held...)
	scene.OnClick("원소", "합칠 원소 둘을 차례로 누르세요.", 1, elements)
	f.Scene("맨 위의 원소가 집합의 대표입니다", scene)
	f.Array("parent", s.parent)
	if held != nil {
		f.Caption("%d번의 대표는 %d번입니다. 다른 집합의 원소를 누르면 합칩니다.", held[0], held[len(held)-1])
	} else {
		f.Caption("집합은 %d개입니다. 가장 깊은 원소는 대표까지 %d번 올라가야 합니다.", elements-len(merged)/2, s.height())
	}
}}

// Player follows the model solutions, and skips the find of an element that is a root.
var Player = lesson.Figure{Name: "union-player", Title: "합치고, 찾고, 지름길 내기", Draw: func(f *kit.Frame) {
	f.More()
	operations := lesson.Tuples(f, "연산 (0 a b는 합치기, 1 a b는 묻기)", "0 0 1, 0 2 3, 0 0 2, 0 4 5, 0 6 7, 0 4 6, 1 1 5, 0 0 4, 1 7 0, 1 7 1", 20)
	s, scene := newForest(elements, true, false), &kit.Scene{}
	s.draw(scene, "")
	f.Scene("맨 위의 원소가 루트입니다", scene)
	array := f.Array("parent", s.parent)
	lesson.Code(f, "1717", "find", "unite")
	kit.Step("처음에는 모두가 자기 집합의 루트입니다.")
	find := func(x int) int {
		path := s.path(x)
		root := path[len(path)-1]
		if s.draw(scene, kit.Orange, path...); len(path) > 1 {
			kit.Step("%d번에서 %d칸 올라가면 루트인 %d번입니다.", x, len(path)-1, root).At("올라가기")
		}
		for i := len(path) - 3; i >= 0; i-- {
			s.parent[path[i]] = root
			s.draw(scene, kit.Orange, path[i])
			array.Mark(path[i])
			kit.Step("돌아오면서 %d번을 루트에 바로 연결합니다.", path[i]).At("경로 압축")
		}
		return root
	}
	var answers []string
	for _, o := range operations {
		if slices.Min(o) < 0 || o[0] > 1 || slices.Max(o) >= elements {
			f.Refuse("연산: 첫 수는 0이나 1이고, 원소는 0부터 %d까지입니다.", elements-1)
		}
		a, b := find(o[1]), find(o[2])
		switch s.draw(scene, kit.Green, a, b); {
		case o[0] == 1:
			answers = append(answers, map[bool]string{true: "YES", false: "NO"}[a == b])
			kit.Step("%d번과 %d번은 같은 집합일까요? 루트가 %d번과 %d번이므로 %s입니다.", o[1], o[2], a, b, answers[len(answers)-1])
		case a == b:
			kit.Step("%d번과 %d번은 이미 같은 집합입니다.", o[1], o[2]).At("이미 같은 집합")
		default:
			sizes := map[int]int{a: s.size[a], b: s.size[b]}
			s.unite(a, b)
			top := s.parent[a]
			s.draw(scene, kit.Green, a+b-top)
			array.Mark(a + b - top)
			kit.Step("%d번과 %d번의 집합을 합칩니다. 루트 %d번(크기 %d)을 루트 %d번(크기 %d) 밑에 붙입니다.", o[1], o[2], a+b-top, sizes[a+b-top], top, sizes[top]).At("작은 쪽을 큰 쪽 밑에")
		}
	}
	s.draw(scene, "")
	f.Caption("질문의 답은 %v입니다. 남은 트리의 높이는 %d입니다.", answers, s.height())
}}

// Work merges N elements in one of two orders, and then finds each four times.
var Work = lesson.Figure{Name: "union-work", Title: "find가 parent를 읽은 횟수", Draw: func(f *kit.Frame) {
	isChain, most := f.Choice("합치는 순서", "하나씩 덧붙이기", "같은 크기끼리") == 0, f.Int("원소 수", 512, 8, 1024)
	var sizes []int
	for eighth := 1; eighth <= 8; eighth++ {
		sizes = append(sizes, most*eighth/8)
	}
	chart := f.Growth("N개를 모두 합치고, 원소마다 네 번 찾기", "N", sizes).Log(f.Switch("로그 눈금", true))
	for savings, name := range []string{"그냥 붙이기", "크기 비교", "크기 비교와 경로 압축"} {
		chart.Add(name, func(n int) {
			s := newForest(n, savings >= 1, savings == 2)
			for x := 1; isChain && x < n; x++ {
				s.unite(x, x-1)
			}
			for size := 1; !isChain && size < n; size *= 2 {
				for x := 0; x+size < n; x += 2 * size {
					s.unite(x, x+size)
				}
			}
			for turn := range 4 * n {
				s.find(turn % n)
			}
		})
	}
}}

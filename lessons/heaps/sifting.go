package heaps

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const mostValues = 15

// Repair lets the reader choose the child that the new root changes places with.
var Repair = lesson.Figure{Name: "heap-repair", Title: "루트를 꺼낸 힙 고치기", Draw: func(f *kit.Frame) {
	goesLeft, goesRight, restarts := f.Button("왼쪽 자식과 바꾸기"), f.Button("오른쪽 자식과 바꾸기"), f.Button("처음부터")
	f.More()
	var h heap
	for _, x := range lesson.BoundedInts(f, "처음에 넣은 수", mostValues, 1, 99, 1, 3, 5, 7, 4, 8, 6, 9, 10, 13, 11, 12, 14) {
		h.push(x)
	}
	if len(h.values) < 2 {
		f.Refuse("처음에 넣은 수: 두 개 이상 적으세요.")
	}
	least, path := h.takeRoot(), f.State("내려간 길", "")
	switch {
	case restarts || f.Changed("처음에 넣은 수"):
		path = ""
	case goesLeft:
		path += "L"
	case goesRight:
		path += "R"
	}
	at := 0
	for _, way := range path {
		child := 2*at + 1 + strings.IndexRune("LR", way)
		if child == 2*at || child >= len(h.values) {
			f.Refuse("그쪽에는 자식이 없습니다. 다시 하려면 「처음부터」를 누르세요.")
		}
		h.swap(at, child)
		at = child
	}
	f.Set("내려간 길", path)

	view := f.Heap("주황은 내려가는 수, 빨강은 부모보다 작은 수", h.values)
	view.Paint(at, kit.Orange)
	stranded, isBroken := -1, false
	for i := 1; i < len(h.values); i++ {
		if parent := (i - 1) / 2; h.less(i, parent) {
			view.Paint(i, kit.Red)
			if isBroken = true; parent != at && stranded < 0 {
				stranded = i
			}
		}
	}
	switch {
	case stranded >= 0:
		f.Caption("올라간 수(%d)가 새 자식(%d)보다 큽니다. 더 내려가도 이 자리는 고쳐지지 않으니 처음부터 다시 해 보세요.", h.values[(stranded-1)/2], h.values[stranded])
	case !isBroken:
		view.Paint(at, kit.Green)
		f.Caption("%d번 바꾸어 다시 힙이 되었습니다! 루트는 남은 수 %d개의 최솟값인 %d입니다.", len(path), len(h.values), h.values[0])
	case path == "":
		f.Caption("최솟값(%d)을 꺼내고 맨 끝의 수(%d)를 루트로 옮겼습니다. 어느 자식과 바꾸어야 할까요?", least, h.values[0])
	default:
		f.Caption("위쪽은 고쳐졌습니다. 아직 더 작은 자식이 있으니 계속 내려가세요.")
	}
}}

// Player pushes and pops as the listings do.
var Player = lesson.Figure{Name: "heap-player", Title: "넣으면 올리고, 꺼내면 내리기", Draw: func(f *kit.Frame) {
	commands := lesson.BoundedInts(f, "넣을 수 (0은 꺼내기)", mostValues, 0, 99, 5, 8, 3, 9, 6, 1, 0, 0)
	var h heap
	array, tree := f.Array("실제로 저장한 배열 h", &h.values), f.Heap("트리로 본 힙", &h.values)
	lesson.Code(f, "1715/own-heap", "push", "pop")
	mark := func(indexes ...int) {
		tree.Mark(indexes...)
		array.Mark(indexes...)
	}
	h.swapped = func(from, to int) {
		if mark(from, to); to < from {
			kit.Step("%d < %d이므로 부모와 바꿉니다. 인덱스는 %d → %d입니다.", h.values[to], h.values[from], from, to).At("올리기")
		} else {
			kit.Step("가장 작은 자식은 %d입니다. %d보다 작으므로 바꿉니다. 인덱스는 %d → %d입니다.", h.values[from], h.values[to], from, to).At("내리기")
		}
	}
	var popped []int
	for _, x := range commands {
		switch {
		case x != 0:
			h.values = append(h.values, x)
			last := len(h.values) - 1
			if mark(last); last == 5 {
				kit.Step("맨 끝인 인덱스 %d에 넣습니다: %d. 이 자리의 부모는 인덱스가 얼마일까요?", last, x).At("맨 끝에 넣기").Ask((last - 1) / 2)
			} else {
				kit.Step("맨 끝에 넣습니다: %d", x).At("맨 끝에 넣기")
			}
			h.raiseLast()
		case len(h.values) == 0:
			kit.Step("힙이 비어 있어 꺼낼 것이 없습니다. pop을 부르기 전에 확인해야 합니다.")
		case len(h.values) == 1:
			popped = append(popped, h.takeRoot())
			kit.Step("하나뿐인 수를 꺼냅니다: %d", popped[len(popped)-1]).At("루트 꺼내기")
		default:
			popped = append(popped, h.takeRoot())
			mark(0)
			kit.Step("루트(%d)를 꺼내고, 맨 끝의 수(%d)를 그 자리로 옮깁니다.", popped[len(popped)-1], h.values[0]).At("루트 꺼내기")
			h.lowerRoot()
		}
	}
	f.Caption("꺼낸 수는 %v이고, 남은 배열은 %v입니다.", popped, h.values)
}}

// Work merges the same piles in two ways, and counts comparisons.
var Work = lesson.Figure{Name: "heap-work", Title: "묶음을 모두 합칠 때까지 비교한 횟수", Draw: func(f *kit.Frame) {
	const points = 10
	most := f.Stops("묶음 수", 100, points, 1000, 10, 20, 50, 100, 200, 500, 1000)
	random, piles := rand.New(rand.NewPCG(24, 0)), make([]int, most)
	for i := range piles {
		piles[i] = 1 + random.IntN(1000)
	}
	var sizes []int
	for i := range points {
		sizes = append(sizes, most*(i+1)/points)
	}
	f.Growth("", "N", sizes).Add("매번 훑기", func(n int) {
		left := slices.Clone(piles[:n])
		take := func() int {
			least := slices.MinFunc(left, func(a, b int) int { kit.Count(1); return a - b })
			at := slices.Index(left, least)
			left = slices.Delete(left, at, at+1)
			return least
		}
		for len(left) > 1 {
			merged := take() + take()
			left = append(left, merged)
		}
	}).Add("힙", func(n int) {
		var h heap
		for _, pile := range piles[:n] {
			h.push(pile)
		}
		for len(h.values) > 1 {
			h.push(h.pop() + h.pop())
		}
	})
}}

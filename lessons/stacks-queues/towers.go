package stacksqueues

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// TowerPlayer keeps the towers that are not hidden on a stack, as the model solutions do.
var TowerPlayer = lesson.Figure{Name: "stack-towers", Title: "가려지지 않은 탑만 쌓아 두기", Draw: func(f *kit.Frame) {
	heights := askTowers(f, 7, 3, 5, 9, 6, 2, 4, 8)
	colours := slices.Repeat([]kit.Colour{kit.Paper}, len(heights))
	var scene kit.Scene
	var stack []int
	var stacked []string
	show := func(from, receiver int) {
		s := newSkyline(heights, heights, colours, 0)
		if receiver >= 0 {
			s.beam(from, heights[from]*storey, receiver)
		}
		scene, stacked = *s.Scene, nil
		for _, i := range stack {
			stacked = append(stacked, fmt.Sprintf("%d번: %d", i+1, heights[i]))
		}
	}
	show(0, -1)
	f.Scene("파랑은 스택에 있는 탑, 회색은 꺼낸 탑", &scene)
	f.StackOf("스택 (번호: 높이)", &stacked)
	answer := f.Grid("신호를 받는 탑", [][]string{make([]string, len(heights))})
	answer.Columns(kit.Span(1, len(heights)))
	lesson.Code(f, "2493", "receivers")

	kit.Step("빈 스택에서 시작합니다.").At("가려지지 않은 탑")
	pops := 0
	for i, height := range heights {
		colours[i] = kit.Orange
		if show(i, -1); i == len(heights)-1 && i > 0 {
			kit.Step("마지막 탑의 높이는 %d입니다. 스택에서 몇 개를 꺼내게 될까요?", height).At("가려진 탑 꺼내기").Ask(len(slices.DeleteFunc(slices.Clone(stack), func(j int) bool { return heights[j] > height })))
		}
		for len(stack) > 0 && heights[stack[len(stack)-1]] < height {
			top := stack[len(stack)-1]
			stack, colours[top], pops = stack[:len(stack)-1], kit.Gray, pops+1
			show(i, -1)
			kit.Step("%d < %d이므로 %d번 탑은 %d번 탑에 가려집니다. 스택에서 꺼냅니다.", heights[top], height, top+1, i+1).At("가려진 탑 꺼내기")
		}
		if len(stack) == 0 {
			answer.Write(0, i, 0)
			show(i, 0)
			kit.Step("스택이 비어 있으므로 %d번 탑의 신호는 아무도 받지 않습니다.", i+1).At("맨 위가 답")
		} else {
			top := stack[len(stack)-1]
			answer.Write(0, i, top+1)
			show(i, top+1)
			kit.Step("맨 위의 %d번 탑이 더 높으므로 %d번 탑의 신호를 받습니다.", top+1, i+1).At("맨 위가 답")
		}
		stack, colours[i] = append(stack, i), kit.Blue
		show(i, -1)
		kit.Step("%d번 탑을 스택에 넣습니다.", i+1).At("넣기")
	}
	f.Caption("탑 %d개를 처리하는 동안 %d번 넣고 %d번 꺼냈습니다.", len(heights), len(heights), pops)
}}

// TowerWork counts comparisons of heights.
var TowerWork = lesson.Figure{Name: "stack-work", Title: "높이를 비교한 횟수", Draw: func(f *kit.Frame) {
	const points = 10
	shape := f.Choice("탑의 높이", "오름차순", "무작위", "내림차순")
	most := f.Stops("탑의 수", 100, points, 1000, 10, 20, 50, 100, 200, 500, 1000)
	heights := kit.Span(1, most)
	switch shape {
	case 1:
		heights = rand.New(rand.NewPCG(23, 0)).Perm(most)
	case 2:
		slices.Reverse(heights)
	}
	var sizes []int
	for i := range points {
		sizes = append(sizes, most*(i+1)/points)
	}
	isLower := func(a, b int) bool { kit.Count(1); return heights[a] < heights[b] }
	f.Growth("", "N", sizes).Add("하나씩 살피기", func(n int) {
		for i := range n {
			for j := i - 1; j >= 0 && isLower(j, i); {
				j--
			}
		}
	}).Add("스택", func(n int) {
		var stack []int
		for i := range n {
			for len(stack) > 0 && isLower(stack[len(stack)-1], i) {
				stack = stack[:len(stack)-1]
			}
			stack = append(stack, i)
		}
	})
}}

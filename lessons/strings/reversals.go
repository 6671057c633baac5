package parsing

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// ReversalWork counts the values that two ways of obeying R and D move.
var ReversalWork = lesson.Figure{Name: "strings-reversal-work", Title: "정말 뒤집을까, 뒤집었다고 적어 둘까", Draw: func(f *kit.Frame) {
	largest := f.Stops("n", 1000, 10, 3000, 10, 100, 300, 1000, 3000)
	sizes := kit.Span(1, 10)
	for i := range sizes {
		sizes[i] = sizes[i] * largest / 10
	}
	commands := func(n int) string { return strings.Repeat("RD", n)[:n] }
	f.Growth("수 n개에 명령 RDRD… n개를 실행할 때 읽은 명령과 옮긴 수", "n", sizes).Log(f.Switch("로그 눈금", true)).
		Add("매번 뒤집기", func(n int) { reverseEachTime(commands(n), kit.Span(1, n)) }).
		Add("방향만 기억", func(n int) { rememberTheFront(commands(n), kit.Span(1, n)) })
}}

// Neither way meets an empty array here.

func reverseEachTime(commands string, values []int) []int {
	for _, command := range commands {
		if kit.Count(1); command == 'D' {
			values = values[1:]
		} else {
			slices.Reverse(values)
			kit.Count(len(values))
		}
	}
	return values
}

func rememberTheFront(commands string, values []int) []int {
	isFlipped := false
	for _, command := range commands {
		switch kit.Count(1); {
		case command == 'R':
			isFlipped = !isFlipped
		case isFlipped:
			values = values[:len(values)-1]
		default:
			values = values[1:]
		}
	}
	if isFlipped {
		slices.Reverse(values)
		kit.Count(len(values))
	}
	return values
}

// Package sums holds the figures of the lessons on sums of 1, 2 and 3. They are four,
// and share every figure.
package sums

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit/lesson"
)

// Chapters describes the lesson's notebooks.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "04-sums-no-repeat", Part: 1, Title: "DP 입문: 1, 2, 3의 합", Teaches: "재귀에서 메모이제이션을 거쳐 표까지",
		Problems: []int{9095, 15990, 15988}, Thumbnail: WithSums(Player, algo.NoRepeat, 6).At(14),
	}, {
		Notebook: "05-sums-unordered", Part: 1, Title: "중복 없이 세는 DP: 순서 무시하기", Teaches: "같은 것을 한 번만 세기",
		Problems: []int{15989, 12101, 15991}, Thumbnail: WithSums(List, algo.Unordered, 8),
	}, {
		Notebook: "06-sums-parity", Part: 1, Title: "DP의 상태 줄이기: 항의 홀짝", Teaches: "서로를 읽는 두 점화식",
		Problems: []int{15993, 15992, 16195}, Thumbnail: WithSums(Player, algo.Parity, 6).At(10),
	}, {
		Notebook: "07-sums-compared", Part: 1, Title: "DP의 상태 고르기: 세 규칙 비교", Teaches: "규칙을 읽고 기억할 것 정하기",
		Thumbnail: CompareGrowth,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{List, Compare, Player, Growth, Heatmap, Calls, CompareGrowth, Far, Tree, OrderedList(5), OrderedTree(7), OrderedPlayer(8)}
}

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
		Notebook: "04-sums-no-repeat", Part: 1, Title: "같은 수를 잇달아 쓰지 않기", Teaches: "1, 2, 3의 합으로 처음 배우는 동적 계획법",
		Problems: []int{9095, 15990, 15988}, Thumbnail: WithSums(Player, algo.NoRepeat, 6).At(14),
	}, {
		Notebook: "05-sums-unordered", Part: 1, Title: "순서 무시하기", Teaches: "같은 것을 한 번만 세기",
		Problems: []int{15989, 12101, 15991}, Thumbnail: WithSums(List, algo.Unordered, 8),
	}, {
		Notebook: "06-sums-parity", Part: 1, Title: "항이 홀수 개인 합과 짝수 개인 합", Teaches: "서로를 읽는 두 점화식",
		Problems: []int{15993, 15992, 16195}, Thumbnail: WithSums(Player, algo.Parity, 6).At(10),
	}, {
		Notebook: "07-sums-compared", Part: 1, Title: "세 규칙 비교하기", Teaches: "규칙에 맞는 상태 고르기",
		Thumbnail: CompareGrowth,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{List, Compare, Player, Growth, Heatmap, Calls, CompareGrowth, Far, Tree, OrderedList(5), OrderedTree(7), OrderedPlayer(8)}
}

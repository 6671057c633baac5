// Package subsequences holds the figures of the lesson on the longest increasing
// and the longest common subsequence.
package subsequences

import (
	"fmt"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "13-subsequences", Part: 2, Title: "부분 수열 DP", Teaches: "LIS와 LCS, 표에서 답 역추적하기",
		Problems: []int{11053, 9251}, Thumbnail: CommonPlayer.At(25),
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{Puzzle, IncreasingPlayer, CommonPlayer, Work, TailsPlayer}
}

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any {
	const longestDrawn = 40
	return map[int]any{
		11053: func(f *kit.Frame, a []int) {
			if len(a) <= longestDrawn {
				traceIncreasing(f, "바르게 채운 표 (초록은 가장 긴 것 하나)", a)
			}
		},
		9251: func(f *kit.Frame, a, b string) {
			if max(len(a), len(b)) <= longestDrawn {
				traceCommon(f, "바르게 채운 표 (초록은 짝지은 글자, 보라는 지나간 칸)", []rune(a), []rune(b))
			}
		},
	}
}

// askSequence starts with values on which the greedy choice fails, one value
// repeats, and the best subsequence does not end last.
func askSequence(f *kit.Frame) []int {
	const longest = 20
	a := f.Ints("수열", 50, 20, 80, 30, 60, 30, 70, 90, 40)
	if len(a) > longest {
		f.Refuse("수열: 수를 %d개까지 그릴 수 있습니다.", longest)
	}
	return a
}

func valuesAt(a, indexes []int) string {
	var words []string
	for _, i := range indexes {
		words = append(words, fmt.Sprint(a[i]))
	}
	return strings.Join(words, ", ")
}

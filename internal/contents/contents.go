//go:build !js

// Package contents lists the lessons on the front page, each with a picture
// from a run of one of its figures.
package contents

import (
	"context"
	"fmt"
	"strings"

	"github.com/algonote/algonote/internal/lessons"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/notebook"
	"github.com/algonote/algonote/internal/view/picture"
)

const pictureWidth, pictureHeight = 210, 130

// A lesson's picture is the first panel of its figure.
type lesson struct {
	notebook, title, teaches string
	figure                   string
	params                   figure.Params
}

var parts = map[int][]lesson{
	1: {
		{"01-hanoi", "하노이 탑", "작은 문제의 답을 믿고 큰 문제를 푸는 재귀", "hanoi-player", figure.Params{"n": "5", "step": "27"}},
		{"02-paper", "색종이 만들기", "넷으로 나누고 답을 합치는 분할 정복", "paper-cuts", nil},
		{"03-tromino", "트로미노", "귀납법 증명을 코드로 옮기기", "tromino-tiling", figure.Params{"k": "3", "x": "2", "y": "6"}},
		{"04-sums-no-repeat", "같은 수를 잇달아 쓰지 않기", "1, 2, 3의 합으로 처음 배우는 동적 계획법", "sums-player", figure.Params{"rule": "0", "n": "6", "step": "14"}},
		{"05-sums-unordered", "순서 무시하기", "같은 것을 한 번만 세기", "sums-list", figure.Params{"rule": "1", "n": "8"}},
		{"06-sums-parity", "항이 홀수 개인 합과 짝수 개인 합", "서로를 읽는 두 점화식", "sums-player", figure.Params{"rule": "2", "n": "6", "step": "10"}},
		{"07-sums-compared", "세 규칙 비교하기", "규칙에 맞는 상태 고르기", "sums-compare-growth", nil},
		{"08-2048", "2048", "시뮬레이션, 완전 탐색, 가지치기", "2048-play", nil},
	},
	2: {
		{"09-backtracking", "백트래킹", "고르고 되돌리며 순열과 퀸의 배치 만들기", "queens-player", figure.Params{"_N": "6", "step": "12"}},
		{"10-dfs-bfs", "DFS와 BFS", "그래프를 도는 두 순서와 최단 거리", "maze-player", figure.Params{"step": "13"}},
		{"11-best-value", "최적값 DP", "경우의 수 대신 최솟값과 최댓값 구하기", "to-one-player", figure.Params{"_N": "6", "step": "6"}},
		{"12-knapsack", "배낭 문제", "넣을지 말지를 표 하나로 정하기", "knapsack-player", figure.Params{"step": "14"}},
		{"13-subsequences", "부분 수열", "LIS와 LCS, 표에서 답 역추적하기", "lcs-player", figure.Params{"step": "25"}},
		{"14-binary-search", "이분 탐색", "배열에서 찾기, 답 자체를 찾기", "saw-puzzle", nil},
	},
}

// Show displays the lessons of a part.
func Show(part int) { notebook.ShowMarkdown(markdown(part)) }

// markdown is a table, which every front end draws. The site lays it out as cards.
func markdown(part int) (string, error) {
	if parts[part] == nil {
		return "", fmt.Errorf("이 책에는 1부와 2부가 있습니다. 받은 값: %d", part)
	}
	var out strings.Builder
	out.WriteString("<div class=\"algo-lessons\">\n\n| 그림 | 장 |\n|:-|:-|\n")
	figures := lessons.Figures()
	for _, l := range parts[part] {
		view, err := figures[l.figure].Render(context.Background(), figure.Request{Params: l.params}, nil)
		if err != nil {
			return "", fmt.Errorf("%s: %w", l.title, err)
		}
		image := picture.Thumbnail(view.Panels[0], pictureWidth, pictureHeight)
		fmt.Fprintf(&out, "| ![그림: %s](%s) | **[%s](%s.ipynb)**<br>%s |\n", view.Title, image, l.title, l.notebook, l.teaches)
	}
	return out.String() + "\n</div>\n", nil
}

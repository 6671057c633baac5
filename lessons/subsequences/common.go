package subsequences

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// CommonPlayer fills the table of common subsequences, and traces one back.
var CommonPlayer = lesson.Figure{Name: "lcs-player", Title: "두 문자열의 앞부분끼리", Draw: func(f *kit.Frame) {
	a, b := askWord(f, "문자열 a", "CARPET"), askWord(f, "문자열 b", "PARENT")
	common := traceCommon(f, "표 dp: 행은 a, 열은 b", a, b)
	lesson.Code(f, "9251", "lcs")
	if len(common) == 0 {
		f.Caption("함께 가진 글자가 없으므로 길이는 0입니다.")
	} else {
		f.Caption("초록 칸의 글자를 위에서부터 읽으면 %s입니다. 길이는 %d입니다.", string(common), len(common))
	}
}}

func askWord(f *kit.Frame, label, start string) []rune {
	const longest = 16
	word := []rune(strings.ToUpper(f.Text(label, start)))
	if len(word) == 0 || len(word) > longest {
		f.Refuse("%s: 1글자부터 %d글자까지 적으세요.", label, longest)
	}
	return word
}

// traceCommon returns one longest common subsequence.
func traceCommon(f *kit.Frame, title string, a, b []rune) (common []rune) {
	table := f.Table(title, len(a)+1, len(b)+1)
	table.Rows("∅" + string(a))
	table.Columns("∅" + string(b))
	dp := fillCommon(table, a, b)

	const place = "마지막 칸이 답"
	i, j := len(a), len(b)
	table.Mark(i, j)
	kit.Step("마지막 칸 dp[%d][%d] = %d입니다. 이것이 답이고, 여기에서 역추적을 시작합니다.", i, j, dp[i][j]).At(place)
	for i > 0 && j > 0 {
		switch table.Paint(i, j, kit.Purple); {
		case a[i-1] == b[j-1]:
			table.Paint(i, j, kit.Green)
			common = slices.Insert(common, 0, a[i-1])
			kit.Step("역추적: 두 글자가 모두 %c입니다. 이 글자를 적고 왼쪽 위로 갑니다. 지금까지 %s입니다.", a[i-1], string(common)).At(place)
			i, j = i-1, j-1
		case dp[i-1][j] >= dp[i][j-1]:
			kit.Step("역추적: %c ≠ %c입니다. 같은 값을 물려준 위 칸으로 갑니다.", a[i-1], b[j-1]).At(place)
			i--
		default:
			kit.Step("역추적: %c ≠ %c입니다. 같은 값을 물려준 왼쪽 칸으로 갑니다.", a[i-1], b[j-1]).At(place)
			j--
		}
	}
	return common
}

func fillCommon(table *kit.Table, a, b []rune) [][]int {
	dp := make([][]int, len(a)+1)
	for i := range dp {
		dp[i] = make([]int, len(b)+1)
		table.Set(i, 0, 0)
	}
	for j := range dp[0] {
		table.Set(0, j, 0)
	}
	kit.Step("한쪽이 빈 문자열(∅)이면 공통인 글자가 없습니다. 0행과 0열은 0입니다.").At("0행과 0열은 0")

	// From the middle row on, ask once about each kind of cell.
	asked := map[string]bool{}
	for i := 1; i <= len(a); i++ {
		for j := 1; j <= len(b); j++ {
			place, sentence := "같으면 짝짓기", "%s, %s: 마지막 글자가 같습니다. 왼쪽 위 칸에 1을 더하면 %d입니다."
			if a[i-1] == b[j-1] {
				dp[i][j] = table.Get(i-1, j-1) + 1
			} else {
				place, sentence = "다르면 한쪽 버리기", "%s, %s: 마지막 글자가 다릅니다. 위 칸과 왼쪽 칸 가운데 큰 값은 %d입니다."
				dp[i][j] = max(table.Get(i-1, j), table.Get(i, j-1))
			}
			table.Set(i, j, dp[i][j])
			if 2*i >= len(a) && dp[i][j] > 1 && !asked[place] {
				asked[place] = true
				kit.Step("%s, %s: 이 칸의 값은 얼마일까요?", string(a[:i]), string(b[:j])).At(place).Ask(dp[i][j])
			} else {
				kit.Step(sentence, string(a[:i]), string(b[:j]), dp[i][j]).At(place)
			}
		}
	}
	return dp
}

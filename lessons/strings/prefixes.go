package parsing

import (
	"cmp"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// showNeighbours draws each number under the one before, and colours the start that
// they share: red if that is all of the one before. It counts the red rows.
func showNeighbours(f *kit.Frame, title string, numbers []string) (clashes int) {
	var rows [][]string
	for _, number := range numbers {
		rows = append(rows, strings.Split(number, ""))
	}
	view := f.Grid(title, rows)
	for r := 1; r < len(rows); r++ {
		colour := kit.Blue
		if strings.HasPrefix(numbers[r], numbers[r-1]) {
			colour, clashes = kit.Red, clashes+1
		}
		for c := 0; c < min(len(rows[r]), len(rows[r-1])) && rows[r][c] == rows[r-1][c]; c++ {
			view.Paint(r, c, colour)
		}
	}
	return clashes
}

// Prefixes shows in which order a prefix stands next to a number that starts with it.
var Prefixes = lesson.Figure{Name: "strings-prefixes", Title: "접두사를 이웃으로 만들기", Draw: func(f *kit.Frame) {
	const most = 10
	order := f.Choice("정렬", "사전순", "짧은 것부터", "하지 않음")
	numbers := strings.Fields(strings.ReplaceAll(f.Text("번호", "11952 2580 119 120 1188 25"), ",", " "))
	isFree, err := algo.IsPrefixFree(numbers)
	if err != nil || len(numbers) == 0 || len(numbers) > most {
		f.Refuse("숫자로만 된 15자리 이하의 번호를 1개부터 %d개까지 적으세요.", most)
	}
	switch order {
	case 0:
		slices.Sort(numbers)
	case 1:
		slices.SortFunc(numbers, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	}
	switch clashes := showNeighbours(f, "색칠한 칸은 바로 위 번호와 같은 앞부분", numbers); {
	case clashes > 0:
		f.Caption("빨간 줄 %d개는 바로 위 번호 전체로 시작합니다. 이웃만 보고도 접두사를 찾았습니다.", clashes)
	case isFree:
		f.Caption("이웃한 쌍에 접두사가 없고, 다른 쌍에도 없습니다.")
	default:
		f.Caption("접두사인 번호가 있는데, 이 순서에서는 바로 위 번호만 보아서는 찾지 못합니다.")
	}
}}

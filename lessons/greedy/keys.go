package greedy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// A card is a pupil of problem 10825.
type card = algo.ReportCard

// cardKeys are in the order of their importance, with the column that each looks at.
var cardKeys = [...]struct {
	column int
	order  func(a, b card) int
}{
	{1, func(a, b card) int { return b.Korean - a.Korean }},
	{2, func(a, b card) int { return a.English - b.English }},
	{3, func(a, b card) int { return b.Maths - a.Maths }},
	{0, func(a, b card) int { return cmp.Compare(a.Name, b.Name) }},
}

// firstDifference returns the first of so many keys that tells two cards apart, or −1.
func firstDifference(keys int, a, b card) (key, order int) {
	for key := range keys {
		if order := cardKeys[key].order(a, b); order != 0 {
			return key, order
		}
	}
	return -1, 0
}

// showCards sorts by so many keys. It colours the cell that puts a card after the one above, and each row that is still tied.
func showCards(f *kit.Frame, title string, cards []card, keys int) (tied int) {
	slices.SortStableFunc(cards, func(a, b card) int {
		_, order := firstDifference(keys, a, b)
		return order
	})
	var rows [][]any
	for _, c := range cards {
		rows = append(rows, []any{c.Name, c.Korean, c.English, c.Maths})
	}
	view := f.Grid(title, rows)
	view.Columns([]string{"이름", "국어", "영어", "수학"})
	for row := 1; row < len(cards); row++ {
		if key, _ := firstDifference(keys, cards[row-1], cards[row]); key >= 0 {
			view.Paint(row, cardKeys[key].column, kit.Green)
			continue
		}
		tied++
		for column := range rows[row] {
			view.Paint(row, column, kit.Orange)
		}
	}
	return tied
}

// Keys sorts the statement's sample by the first few keys.
var Keys = lesson.Figure{Name: "greedy-keys", Title: "기준을 하나씩 늘려 보기", Draw: func(f *kit.Frame) {
	keys := f.Int("쓰는 기준의 수", 1, 1, len(cardKeys))
	pupil := func(name string, korean, english, maths int) card {
		return card{Name: name, Korean: korean, English: english, Maths: maths}
	}
	cards := []card{pupil("plum", 80, 70, 90), pupil("fig", 100, 90, 60), pupil("Pear", 80, 70, 90), pupil("kiwi", 80, 70, 95), pupil("lime", 9, 50, 50), pupil("mango", 80, 60, 40)}
	title := "정렬 키: (" + strings.Join([]string{"−국어", "영어", "−수학", "이름"}[:keys], ", ") + ")"
	const legend = "초록 칸은 바로 위 학생과의 순서를 정한 값입니다."
	if tied := showCards(f, title, cards, keys); tied > 0 {
		f.Caption("%s 주황색 %d명은 바로 위 학생과 정렬 키가 같아서 순서가 아직 정해지지 않았습니다.", legend, tied)
	} else {
		f.Caption("%s 모든 학생의 순서가 정해졌습니다.", legend)
	}
}}

package p10825

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

type card = algo.ReportCard

func wrongSolutions() map[string]any {
	return map[string]any{
		"every key reversed": setter.WrongWithin(2, sorting(func(a, b card) int { return cmp.Or(byScores(a, b), cmp.Compare(b.Name, a.Name)) })),
		"case ignored": setter.WrongWithin(2, sorting(func(a, b card) int {
			return cmp.Or(byScores(a, b), cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)))
		})),
		"scores compared as text": setter.WrongWithin(2, sorting(func(a, b card) int {
			asText := func(x, y int) int { return cmp.Compare(strconv.Itoa(x), strconv.Itoa(y)) }
			return cmp.Or(asText(b.Korean, a.Korean), asText(a.English, b.English), asText(b.Maths, a.Maths), cmp.Compare(a.Name, b.Name))
		})),
	}
}

func byScores(a, b card) int { return cmp.Or(b.Korean-a.Korean, a.English-b.English, b.Maths-a.Maths) }

func sorting(order func(a, b card) int) func([]card) []string {
	return func(cards []card) (names []string) {
		slices.SortStableFunc(cards, order)
		for _, c := range cards {
			names = append(names, c.Name)
		}
		return names
	}
}

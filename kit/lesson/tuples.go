package lesson

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/kit"
)

// Tuples adds a box for 1 to most groups of integers with commas between the groups,
// such as "1 2 5, 2 3 4". Each must have as many as the first group of the example.
func Tuples(f *kit.Frame, label, example string, most int) (tuples [][]int) {
	first, _, _ := strings.Cut(example, ",")
	for group := range strings.SplitSeq(f.Text(label, example), ",") {
		var tuple []int
		for word := range strings.FieldsSeq(group) {
			value, ok := figure.ParseInt(word)
			if !ok {
				f.Refuse("%s: 정수가 아닌 값이 있습니다: %.30q", label, word)
			}
			tuple = append(tuple, value)
		}
		if tuple == nil {
			continue
		}
		if width := len(strings.Fields(first)); len(tuple) != width {
			f.Refuse("%s: %q처럼 수를 %d개씩 적고 쉼표로 나누세요. %d번째 묶음은 %d개입니다.", label, first, width, len(tuples)+1, len(tuple))
		}
		tuples = append(tuples, tuple)
	}
	if len(tuples) == 0 || len(tuples) > most {
		f.Refuse("%s: 1개부터 %d개까지 적으세요.", label, most)
	}
	return tuples
}

// Slices turns the weighted edges that a drawing of a counterexample gets into those of [Edges].
func Slices(rows [][3]int) (edges [][]int) {
	for _, row := range rows {
		edges = append(edges, row[:])
	}
	return edges
}

// Edges is [Tuples] for two different nodes from 1 to mostNodes and, if the example
// has them, weights from 0 to 99. No two edges have the same ends in the same order.
// n is the largest node.
func Edges(f *kit.Frame, label, example string, mostNodes int) (n int, edges [][]int) {
	edges = Tuples(f, label, example, 2*mostNodes)
	for i, e := range edges {
		switch {
		case min(e[0], e[1]) < 1 || max(e[0], e[1]) > mostNodes || e[0] == e[1]:
			f.Refuse("%s: %d번째 간선의 양 끝은 1부터 %d까지의 서로 다른 번호여야 합니다.", label, i+1, mostNodes)
		case len(e) > 2 && (e[2] < 0 || e[2] > 99):
			f.Refuse("%s: %d번째 간선의 가중치는 0부터 99까지여야 합니다.", label, i+1)
		case slices.ContainsFunc(edges[:i], func(other []int) bool { return slices.Equal(other[:2], e[:2]) }):
			f.Refuse("%s: %d번째 간선은 앞의 간선과 양 끝이 같습니다.", label, i+1)
		}
		n = max(n, e[0], e[1])
	}
	return n, edges
}

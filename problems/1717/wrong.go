package p1717

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"parents compared":              setter.WrongWithin(8, comparesParents),
		"an element hung, not its root": setter.WrongWithin(4, hangsTheElement),
	}
}

type forest []int

func (f forest) find(x int) int {
	if f[x] != x {
		f[x] = f.find(f[x])
	}
	return f[x]
}

func comparesParents(n int, operations [][3]int) (answers []bool) {
	parent, size := append(forest{0}, setter.UpTo(n)...), slices.Repeat([]int{1}, n+1)
	for _, o := range operations {
		if o[0] == 1 {
			answers = append(answers, parent[o[1]] == parent[o[2]])
		} else if a, b := parent.find(o[1]), parent.find(o[2]); a != b {
			if size[a] < size[b] {
				a, b = b, a
			}
			parent[b], size[a] = a, size[a]+size[b]
		}
	}
	return answers
}

func hangsTheElement(n int, operations [][3]int) (answers []bool) {
	parent := append(forest{0}, setter.UpTo(n)...)
	for _, o := range operations {
		if isSame := parent.find(o[1]) == parent.find(o[2]); o[0] == 1 {
			answers = append(answers, isSame)
		} else if !isSame {
			parent[o[2]] = o[1]
		}
	}
	return answers
}

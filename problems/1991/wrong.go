package p1991

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the first line is the root":       setter.WrongAt("2\nB . .\nA B .\n", startsAtTheFirstLine),
		"a lone child is a left one":       setter.WrongAt("2\nA . B\nB . .\n", movesLoneChildrenLeft),
		"post-order as pre-order reversed": setter.WrongWithin(3, reversesThePreOrder),
	}
}

func startsAtTheFirstLine(rows [][3]string) (pre, in, post string) {
	var walk func(node string)
	walk = func(node string) {
		for _, row := range rows {
			if row[0] == node {
				pre += node
				walk(row[1])
				in += node
				walk(row[2])
				post += node
			}
		}
	}
	walk(rows[0][0])
	return pre, in, post
}

func movesLoneChildrenLeft(rows [][3]string) (pre, in, post string, err error) {
	for i, row := range rows {
		if row[1] == "." {
			rows[i] = [3]string{row[0], row[2], "."}
		}
	}
	return algo.Traversals(rows)
}

func reversesThePreOrder(rows [][3]string) (pre, in, post string, err error) {
	pre, in, _, err = algo.Traversals(rows)
	for _, letter := range pre {
		post = string(letter) + post
	}
	return pre, in, post, err
}

package sums

import (
	"fmt"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any {
	count := func(f *kit.Frame, _ int, want, got string) { lesson.CompareCounts(f, want, got, "가짓수") }
	countByTerms := func(f *kit.Frame, n, _ int, want, got string) { count(f, n, want, got) }
	return map[int]any{
		15990: drawWrongSums(algo.NoRepeat, "가짓수"),
		15989: drawWrongSums(algo.Unordered, "가짓수"),
		15993: drawWrongSums(algo.Parity, "홀수 개", "짝수 개"),
		9095:  drawWrongOrdered,
		15988: drawWrongOrdered,
		15991: count,
		15992: countByTerms,
		16195: countByTerms,
	}
}

func addRods(f *kit.Frame, n int, names []string, groups func() [][][]int) {
	if n <= 6 {
		rods := drawRods(n, names, groups())
		rods.PerRow = 2
		f.Scene(fmt.Sprintf("n = %d에서 세어야 하는 합", n), rods)
	}
}

func drawWrongSums(rule algo.Rule, labels ...string) any {
	return func(f *kit.Frame, n int, want, got string) {
		addRods(f, n, sumsRules[rule].rows, func() [][][]int { return listSums(f, rule, n) })
		lesson.CompareCounts(f, want, got, labels...)
	}
}

func drawWrongOrdered(f *kit.Frame, n int, want, got string) {
	addRods(f, n, []string{"모두"}, func() [][][]int { return [][][]int{orderedSums(f, n)} })
	lesson.CompareCounts(f, want, got, "가짓수")
}

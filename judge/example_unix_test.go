//go:build unix

package judge_test

import (
	"context"
	"fmt"

	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/judge/problem"
)

func Example_grade() {
	p, _ := judge.Find("9095")
	report, _ := p.Grade(func(n int) int {
		return 1 << (n - 1) // counts sums of any positive terms
	})
	fmt.Printf("%s on %q: %v\n", report.Verdict, report.Input, report.Reason)
	// Output: wrong-answer on "1\n4\n": line 1 differs: expected "7", got "8"
}

func Example_check() {
	p, _ := judge.Find("sums-unordered")
	report, _ := p.Check(context.Background(), []string{"tail", "-n", "+2"}, problem.CheckOptions{})
	fmt.Printf("%s on %q: %v\n", report.Verdict, report.Input, report.Reason)
	// Output: wrong-answer on "1\n6\n": line 1 differs: expected "7", got "6"
}

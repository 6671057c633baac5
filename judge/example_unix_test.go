//go:build unix

package judge_test

import (
	"context"
	"fmt"

	"github.com/algonote/algonote/judge"
)

func ExampleGrade() {
	report, _ := judge.Grade("9095", func(n int) int {
		return 1 << (n - 1) // counts sums of any positive terms
	})
	fmt.Printf("%s on %q: %v\n", report.Verdict, report.Input, report.Reason)
	// Output: wrong-answer on "1\n4\n": line 1 differs: expected "7", got "8"
}

func ExampleProblem_Check() {
	p, _ := judge.Find("sums-unordered")
	report, _ := p.Check(context.Background(), []string{"tail", "-n", "+2"}, judge.CheckOptions{})
	fmt.Printf("%s on %q: %v\n", report.Verdict, report.Input, report.Reason)
	// Output: wrong-answer on "1\n6\n": line 1 differs: expected "7", got "6"
}

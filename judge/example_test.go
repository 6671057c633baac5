package judge_test

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/judge/problem"
)

func ExampleProblems() {
	for _, p := range judge.Problems()[:2] {
		fmt.Println(p.Number, p.Name, p.Title.Korean())
	}
	// Output:
	// 11729 hanoi 하노이 탑 이동 순서
	// 1914 hanoi-count 하노이 탑
}

func ExampleFind() {
	p, _ := judge.Find("tromino")
	fmt.Println(p.Number)
	// Output: 14601
}

func Example_arguments() {
	p, _ := judge.Find("paper")
	arguments, _ := p.Arguments("2\n0 1\n1 1\n")
	fmt.Println(arguments[0])

	_, err := p.Arguments("2\n0 1\n1\n")
	if m, ok := errors.AsType[*problem.Message](err); ok {
		fmt.Println(m.Korean())
	}
	// Output:
	// [[0 1] [1 1]]
	// 3번째 줄: 값이 2개여야 하는데 1개입니다. 필요한 입력: 2행 중 2번째 행(각 값은 0 또는 1)
}

func Example_solve() {
	p, _ := judge.Find("sums-unordered")
	_ = p.Solve(os.Stdout, strings.NewReader("2\n4\n10\n"))
	// Output:
	// 4
	// 14
}

func Example_withMoves() {
	p, _ := judge.Find("2048")
	p, _ = p.WithMoves(1)
	_ = p.Solve(os.Stdout, strings.NewReader("2\n2 2\n2 2\n"))
	// Output: 4
}

// Package p1541 is the problem "The lost brackets".
package p1541

import (
	"embed"
	"math/rand/v2"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1541, English: "The lost brackets", Files: files,
		Spec: problem.Spec{
			Name: "lost-brackets", Title: "잃어버린 괄호", Difficulty: 2,
			Input:    []problem.Shape{problem.Word("expression", 1, 50, problem.Numerals+"+-")},
			Solution: algo.LeastByBrackets, Valid: hasShortNumbers,
			Cases: expressions, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(expression string) int"},
	}
}

func hasShortNumbers(expression string) error {
	for number := range strings.SplitSeq(strings.ReplaceAll(expression, "-", "+"), "+") {
		if len(number) < 1 || len(number) > 5 {
			return message.New("a number of 1 to 5 digits must stand at each end and between two signs", "식의 양 끝과 연산자 사이에는 1자리 이상 5자리 이하의 수가 있어야 합니다")
		}
	}
	return nil
}

func expressions(random *rand.Rand) []string {
	cases := []string{"7\n", "1+2\n", "1-2\n", "1-2+3\n", "1+2-3\n", "9-1+2+3\n", "9-1-2+3\n", "010\n", "08-009\n", "00000-0+5\n"}
	for _, length := range []int{8, 10, 14, 20, 30, 44, 44, 44} {
		expression := setter.Spelling(random, problem.Numerals, 1, 5)
		for len(expression) <= length {
			expression += setter.Spelling(random, "++-", 1, 1) + setter.Spelling(random, problem.Numerals, 1, 5)
		}
		cases = append(cases, expression+"\n")
	}
	return append(cases, strings.Repeat("99999+", 8)+"99\n", "01-"+strings.Repeat("99999+", 7)+"99999\n", strings.Repeat("1-", 24)+"10\n")
}

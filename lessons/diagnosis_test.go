package lessons

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/app/verdict"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/judge/problem"
)

// grade judges a program that prints what answer gives, and draws the verdict.
func grade(t *testing.T, p *problem.Problem, answer func(input string) string) (report problem.Report, drawn string) {
	report, err := p.Judge(func(input string, _ int) (run.Outcome, error) {
		return run.Outcome{Ending: run.Finished, Output: answer(input)}, nil
	}, grading.Options{})
	if err != nil || report.Verdict != problem.WrongAnswer {
		t.Fatal(report.Verdict, err)
	}
	return report, figuretest.Open(t, verdict.Figure(p, report, nil), nil).JSON()
}

func TestAMistakeIsNamedOnlyIfOtherInputsConfirmIt(t *testing.T) {
	for _, c := range []struct {
		problem, diagnosis string
		mistake            any
	}{
		{"7576", "열로 읽으면", func(box [][]int) int {
			days, _ := algo.RipeningDays(slices.Collect(slices.Chunk(slices.Concat(box...), len(box))))
			return days
		}},
		{"9663", "한쪽 대각선", func(n int) int {
			return append([]int{0, 1, 1, 3, 7, 23, 83, 405, 2113}, make([]int, 9)...)[n]
		}},
		{"1932", "눈앞의 큰 수", func(triangle [][]int) (sum int) {
			c := 0
			for _, row := range triangle {
				if c+1 < len(row) && row[c+1] > row[c] {
					c++
				}
				sum += row[c]
			}
			return sum
		}},
		{"2579", "마지막 계단을 밟지", func(scores []int) int {
			first, second, skipped, best := 0, 0, 0, 0
			for i, score := range scores {
				first, second, skipped = skipped+score, min(i, 1)*(first+score), max(first, second)
				best = max(best, first, second)
			}
			return best
		}},
		{"12865", "가치가 같은 배낭", func(capacity int, items [][2]int) int {
			best := make([]int, capacity+1)
			for _, item := range items {
				for w := item[0]; w <= capacity; w++ {
					best[w] = max(best[w], best[w-item[0]]+item[1])
				}
			}
			return best[capacity]
		}},
		{"2293", "순서까지", func(amount int, coins []int) int {
			ways := append([]int{1}, make([]int, amount)...)
			for paid := range ways {
				for _, coin := range coins {
					if coin <= paid {
						ways[paid] += ways[paid-coin]
					}
				}
			}
			return ways[amount]
		}},
	} {
		t.Run(c.problem, func(t *testing.T) {
			p, err := judge.Find(c.problem)
			if err != nil {
				t.Fatal(err)
			}
			mistaken := func(input string) string {
				arguments, _ := p.Arguments(input)
				var values []reflect.Value
				for i, argument := range arguments {
					values = append(values, reflect.ValueOf(argument).Convert(reflect.TypeOf(c.mistake).In(i)))
				}
				return fmt.Sprintln(reflect.ValueOf(c.mistake).Call(values)[0])
			}
			report, drawn := grade(t, Illustrated(p), mistaken)
			if !strings.Contains(drawn, c.diagnosis) {
				t.Errorf("the mistake is not named on %q, with %v", report.Input, report.Evidence)
			}
			// Another mistake, which gives the same number on that one input.
			for i, answer := range report.Evidence[1:] {
				if answer.IsWrong {
					report.Evidence[i+1].Output = "-5"
				}
			}
			if drawn := figuretest.Open(t, verdict.Figure(p, report, nil), nil).JSON(); strings.Contains(drawn, c.diagnosis) {
				t.Errorf("one agreement named the mistake")
			}
		})
	}
}

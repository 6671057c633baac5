package backtracking

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
)

func spaced(values []int) string { return strings.Trim(fmt.Sprint(values), "[]") }

func drawMissingSequences(f *kit.Frame, n, m int, _, got string) {
	const mostDrawn = 24
	sequences, _ := algo.Permutations(n, m) // the judge has read n and m
	printed := map[string]int{}
	for line := range strings.Lines(got) {
		printed[strings.Join(strings.Fields(line), " ")]++
	}
	title := "나와야 하는 수열과 내 출력"
	if len(sequences) > mostDrawn {
		sequences, title = sequences[:mostDrawn], fmt.Sprintf("%s (처음 %d개)", title, mostDrawn)
	}
	var notes []string
	view := f.Grid(title, sequences)
	for r, sequence := range sequences {
		note, colour := "빠짐", kit.Red
		if times := printed[spaced(sequence)]; times == 1 {
			note, colour = "나옴", kit.Green
		} else if times > 1 {
			note, colour = fmt.Sprint(times, "번 나옴"), kit.Orange
		}
		notes = append(notes, note)
		for c := range sequence {
			view.Paint(r, c, colour)
		}
	}
	view.Rows(notes)
}

func drawPlacements(f *kit.Frame, n int) {
	const largestDrawn, mostBoards = 8, 2
	if n > largestDrawn {
		return
	}
	right, loose := placements(n, attacks), placements(n, attacksButOneWay)
	if f.Confirms(func(n int) any {
		if n > largestDrawn {
			return nil
		}
		return len(placements(n, attacksButOneWay))
	}) {
		i := slices.IndexFunc(loose, func(queens []square) bool {
			return slices.ContainsFunc(queens, func(at square) bool { return rule(attacks).any(queens, at) })
		})
		addBoard(f, fmt.Sprintf("한쪽 대각선의 공격을 허용하면 내 답과 같은 %d가지입니다", len(loose)), n, loose[i])
		return
	}
	if len(right) == 0 {
		addBoard(f, "이 판에는 올바른 배치가 없습니다", n, nil)
	}
	for i, queens := range right[:min(len(right), mostBoards)] {
		addBoard(f, fmt.Sprintf("올바른 배치 %d가지 중 %d번째", len(right), i+1), n, queens)
	}
}

// drawSubsets shows every subset of a short list, and of a longer one those that count.
func drawSubsets(f *kit.Frame, sum int, values []int) {
	const shortList, longestDrawn, mostRows = 3, 12, 12
	if len(values) > longestDrawn {
		return
	}
	var rows [][]string
	var notes []string
	var colours []kit.Colour
	for subset := 0; subset < 1<<len(values) && len(rows) < mostRows; subset++ {
		row, total := make([]string, len(values)), 0
		for i, value := range values {
			if subset>>i&1 == 1 {
				row[i], total = "✓", total+value
			}
		}
		note, colour := fmt.Sprint("합 ", total), kit.Colour("")
		switch {
		case subset == 0:
			note, colour = note+"\n안 고름", kit.Gray
		case total == sum:
			colour = kit.Green
		case len(values) > shortList:
			continue
		}
		rows, notes, colours = append(rows, row), append(notes, note), append(colours, colour)
	}
	title := fmt.Sprintf("고르는 방법 (초록색만 S = %d의 답으로 셉니다)", sum)
	if len(rows) == mostRows {
		title = fmt.Sprintf("고르는 방법의 일부 (초록색은 합이 S = %d)", sum)
	}
	view := f.Grid(title, rows)
	view.Rows(notes)
	view.Columns(values)
	for r, colour := range colours {
		for c := range values {
			view.Paint(r, c, colour)
		}
	}
}

// A term is one operator with its number, and the value up to there.
type term struct {
	text      string
	value     int
	roundedUp bool // a negative quotient, which rounding down would change
}

func extremeExpressions(numbers, counts []int) (largest, smallest []term) {
	high, low := math.MinInt, math.MaxInt
	var insert func(terms []term)
	insert = func(terms []term) {
		a := terms[len(terms)-1].value
		if len(terms) == len(numbers) {
			if a > high {
				high, largest = a, slices.Clone(terms)
			}
			if a < low {
				low, smallest = a, slices.Clone(terms)
			}
			return
		}
		b := numbers[len(terms)]
		for op, value := range []int{a + b, a - b, a * b, a / b} {
			if counts[op] > 0 {
				counts[op]--
				insert(append(terms, term{fmt.Sprintf("%c %d", []rune("+−×÷")[op], b), value, op == 3 && a%b < 0}))
				counts[op]++
			}
		}
	}
	insert([]term{{text: fmt.Sprint(numbers[0]), value: numbers[0]}})
	return largest, smallest
}

func drawExpressions(f *kit.Frame, numbers, counts []int, want, got string) {
	largest, smallest := extremeExpressions(numbers, counts)
	wanted, printed := strings.Fields(want), append(strings.Fields(got), "", "")
	for i, terms := range [][]term{largest, smallest} {
		rows := make([][]any, 2)
		for _, t := range terms {
			rows[0], rows[1] = append(rows[0], t.text), append(rows[1], t.value)
		}
		title, end := []string{"최댓값", "최솟값"}[i]+"을 만드는 식 (내 답과 같음)", kit.Green
		if printed[i] != wanted[i] {
			title, end = strings.Replace(title, "같음", "다름", 1), kit.Red
		}
		view := f.Grid(title, rows)
		view.Rows([]string{"식", "값"})
		view.Paint(1, len(terms)-1, end)
		for c, t := range terms {
			if t.roundedUp {
				view.Paint(0, c, kit.Orange)
			}
		}
	}
}

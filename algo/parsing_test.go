package algo

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

func TestReverseWordsAgreesWithARegularExpression(t *testing.T) {
	random, token := rand.New(rand.NewPCG(1, 0)), regexp.MustCompile(`<[^>]*>|\w+`)
	for range 500 {
		text := ""
		for range random.IntN(9) {
			text += []string{"a", "b1", "cde", " ", "<ab>", "<a  bc >"}[random.IntN(6)]
		}
		want := token.ReplaceAllStringFunc(text, func(word string) (reversed string) {
			if word[0] == '<' {
				return word
			}
			for _, letter := range word {
				reversed = string(letter) + reversed
			}
			return reversed
		})
		if got, err := ReverseWords(text); got != want || err != nil {
			t.Fatalf("%q: %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestLeastByBracketsAgreesWithEveryBracketing(t *testing.T) {
	var values func(expression string) []int
	values = func(expression string) (all []int) {
		if number, err := strconv.Atoi(expression); err == nil {
			return []int{number}
		}
		for i, letter := range expression {
			if sign, isSign := map[rune]int{'+': 1, '-': -1}[letter]; isSign {
				for _, left := range values(expression[:i]) {
					for _, right := range values(expression[i+1:]) {
						all = append(all, left+sign*right)
					}
				}
			}
		}
		return all
	}
	random := rand.New(rand.NewPCG(2, 0))
	for range 200 {
		expression := strconv.Itoa(random.IntN(20))
		for range random.IntN(6) {
			expression += fmt.Sprintf("%c%02d", "+-"[random.IntN(2)], random.IntN(20))
		}
		if got, err := LeastByBrackets(expression); got != slices.Min(values(expression)) || err != nil {
			t.Fatalf("%s: %d, %v", expression, got, err)
		}
	}
}

func TestIsPrefixFreeAgreesWithEveryPair(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for i := range 2000 {
		numbers, want := make([]string, 1+random.IntN(5)), true
		for j := range numbers {
			numbers[j] = strings.Repeat("9", 11*(i%2))
			for range 1 + random.IntN(4) {
				numbers[j] += string("019"[random.IntN(3)])
			}
			for _, other := range numbers[:j] {
				want = want && !strings.HasPrefix(other, numbers[j]) && !strings.HasPrefix(numbers[j], other)
			}
		}
		if got, err := IsPrefixFree(numbers); got != want || err != nil {
			t.Fatalf("%v: %v, %v", numbers, got, err)
		}
	}
}

func TestLateFinesAgreeWithTheCalendar(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for range 200 {
		allowed, members := random.IntN(100_000), []string{"ann", "bob"}
		var log [][4]string
		var wantMembers []string
		var wantFines []int
		for _, member := range members {
			fine := 0
			for _, part := range []string{"led", "motor"} {
				at := time.Date(2021, 1, 1, 0, 0, 0, 0, time.UTC)
				for line := range 2 * random.IntN(3) {
					passed := []int{allowed, random.IntN(130_000)}[random.IntN(2)]
					at = at.Add(time.Duration(passed) * time.Minute)
					log = append(log, [4]string{at.Format(time.DateOnly), at.Format("15:04"), part, member})
					fine += line % 2 * max(0, passed-allowed) * 7
				}
			}
			if fine > 0 {
				wantMembers, wantFines = append(wantMembers, member), append(wantFines, fine)
			}
		}
		slices.SortFunc(log, func(a, b [4]string) int { return slices.Compare(a[:], b[:]) })
		period := fmt.Sprintf("%03d/%02d:%02d", allowed/1440, allowed/60%24, allowed%60)
		if late, fines, err := LateFines(period, 7, log); !slices.Equal(late, wantMembers) || !slices.Equal(fines, wantFines) || err != nil {
			t.Fatalf("%s %v: %v, %v, %v; want %v, %v", period, log, late, fines, err, wantMembers, wantFines)
		}
	}
}

func TestParsersRefuseBadArguments(t *testing.T) {
	last := func(results ...any) any { return results[len(results)-1] }
	for i, err := range []any{
		last(ReverseWords("a<b")),
		last(LeastByBrackets("1+-2")),
		last(LeastByBrackets("")),
		last(IsPrefixFree([]string{""})),
		last(IsPrefixFree([]string{"1a"})),
		last(MinuteOfYear("2021-02-29", "00:00")),
		last(MinuteOfYear("2021-13-01", "00:00")),
		last(MinuteOfYear("2020-01-01", "00:00")),
		last(MinuteOfYear("2021-01-01", "24:00")),
		last(PeriodMinutes("1/00:00")),
		last(LateFines("001/00:00", 1, [][4]string{{"2021-01-01", "00:00", "led", "ann"}})),
	} {
		if err == nil {
			t.Errorf("call %d gave no error", i)
		}
	}
}

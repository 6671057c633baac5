package parsing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit"
)

func TestOnlyTwoCutsAndTheMachineReverseEveryText(t *testing.T) {
	cutter, machine := figuretest.Open(t, Cutter.Plain(), nil), figuretest.Open(t, Machine.Plain(), nil)
	cutter.Says("다릅니다").Do("_자르는 곳", 1).Says("다릅니다").Do("_자르는 곳", 2)
	random := rand.New(rand.NewPCG(21, 0))
	for range 30 {
		text := "x"
		for range random.IntN(6) {
			text += []string{"ab", " 12", "<c d>", "<e>", "가나"}[random.IntN(5)]
		}
		want, _ := algo.ReverseWords(text)
		cutter.Do("_문자열", text).Says("같습니다")
		machine.Do("_문자열", text).Do("step", machine.LastStep).Says("답: " + want)
	}
	machine.Refuses("_문자열", "a<b", "닫으세요")
}

func TestSignsFindTheSolversValue(t *testing.T) {
	random, r := rand.New(rand.NewPCG(21, 1)), figuretest.Open(t, Signs.Plain(), nil).Says("42가지")
	for range 30 {
		text := fmt.Sprint(random.IntN(30))
		for range random.IntN(6) {
			text += fmt.Sprintf("%c%02d", "+-"[random.IntN(2)], random.IntN(30))
		}
		want, _ := algo.LeastByBrackets(text)
		r.Do("_식", text).Says(fmt.Sprintf("값은 %d입니다", want))
	}
}

func TestBothWaysLeaveTheSameArray(t *testing.T) {
	for n := 1; n < 12; n++ {
		commands := strings.Repeat("RD", n)[:n]
		want, _, _ := algo.ReverseAndDrop(commands, kit.Span(1, n))
		if !slices.Equal(reverseEachTime(commands, kit.Span(1, n)), want) || !slices.Equal(rememberTheFront(commands, kit.Span(1, n)), want) {
			t.Errorf("%s: want %v", commands, want)
		}
	}
	figuretest.Open(t, ReversalWork.Plain(), nil).Do("_n", 10).Says("50번", "15번") // 10 commands, and 10 + 9 + 8 + 7 + 6 or 5 values
}

func TestOnlyTheAlphabeticalOrderFindsThePrefixes(t *testing.T) {
	r := figuretest.Open(t, Prefixes.Plain(), nil).Says("빨간 줄 2개")
	r.Do("_정렬", 1).Says("찾지 못합니다").Do("_번호", "010 10").Says("다른 쌍에도 없습니다")
}

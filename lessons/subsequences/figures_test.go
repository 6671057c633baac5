package subsequences

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit/lesson"
)

func open(t *testing.T, fig lesson.Figure) *figuretest.Reader {
	return figuretest.Open(t, fig.Plain(), nil)
}

func atEnd(r *figuretest.Reader) *figuretest.Reader { return r.Do("step", r.LastStep) }

func TestPuzzleJudgesWhatIsPicked(t *testing.T) {
	r := open(t, Puzzle)
	press := func(indexes ...int) *figuretest.Reader {
		for _, i := range indexes {
			r.Do("_고른 수 칠하기", fmt.Sprint(0, i))
		}
		return r
	}
	press(0, 2, 7).Says("50, 80, 90: 길이 3", "더 길게")
	press(0, 2, 3, 5).Says("30 → 30에서 커지지 않습니다")
	press(5, 1, 4, 6).Says("20, 30, 60, 70, 90: 길이 5", "성공")
	r.Refuses("_수열", strings.Repeat("1 ", 21), "20개까지")
}

func TestPlayersTraceTheAnswerBack(t *testing.T) {
	atEnd(open(t, IncreasingPlayer)).Says("20, 30, 60, 70, 90입니다")
	atEnd(open(t, IncreasingPlayer).Do("_수열", "3 -1 3 9 2")).Says("-1, 3, 9입니다")
	atEnd(open(t, CommonPlayer)).Says("ARET입니다")
	atEnd(open(t, CommonPlayer).Do("_문자열 a", "pant")).Says("PANT입니다")
	atEnd(open(t, CommonPlayer).Do("_문자열 a", "수열")).Says("길이는 0")
}

func TestPlayersAskAndMarkALineInEachLanguage(t *testing.T) {
	for name, c := range map[string]struct {
		fig     lesson.Figure
		answers string
	}{"table": {IncreasingPlayer, "2 3"}, "tails": {TailsPlayer, "2"}, "common": {CommonPlayer, "2 2"}} {
		r := open(t, c.fig)
		var answers []string
		for step := 1; step < r.LastStep; step++ {
			if r.Do("reveal", step); len(r.Current()) != 4 {
				t.Errorf("%s, step %d marks %q", name, step, r.Current())
			}
			if r.Question != nil {
				answers = append(answers, strings.TrimPrefix(r.Question.Result, "답: "))
			}
		}
		if got := strings.Join(answers, " "); got != c.answers {
			t.Errorf("%s asks for %q, want %q", name, got, c.answers)
		}
	}
}

func TestEveryMethodAgreesWithAlgo(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 4))
	draw := func() (values []int, word string) {
		for range 1 + random.IntN(9) {
			value := random.IntN(5)
			values, word = append(values, value), word+string(rune('A'+value))
		}
		return values, word
	}
	for range 30 {
		a, aWord := draw()
		b, bWord := draw()
		increasing, _ := algo.LongestIncreasing(a)
		common, _ := algo.LongestCommon(aWord, bWord)
		got := [...]int{increasingByBruteForce(a), increasingByTable(a), commonByBruteForce(a, b), commonByTable(a, b)}
		if want := [...]int{increasing, increasing, common, common}; got != want {
			t.Errorf("%v and %v give %v, want %v", a, b, got, want)
		}
		atEnd(open(t, IncreasingPlayer).Do("_수열", a)).Says(fmt.Sprintf("길이는 %d입니다", increasing))
		atEnd(open(t, TailsPlayer).Do("_수열", a)).Says(fmt.Sprintf("길이는 %d입니다", increasing))
		atEnd(open(t, CommonPlayer).Do("_문자열 a", aWord).Do("_문자열 b", bWord)).Says(fmt.Sprintf("길이는 %d입니다", common))
	}
}

func TestTablesCompareEachPairOnce(t *testing.T) {
	r := open(t, Work).Says("DP 연산 45번")
	t.Log(r.Caption)
	t.Log(r.Do("_길이 N", 20).Says("DP 연산 190번").Caption)
	t.Log(r.Do("_문제", 1).Says("DP 연산 400번").Caption)
}

package kit

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure"
)

func TestChartsFollowThePlayer(t *testing.T) {
	r := open(t, func(f *Frame) {
		a, names, large := []int{3, 1, 2}, []string{"c", "a", "b"}, []*big.Int{big.NewInt(0)}
		var swaps []int
		f.Bars("", "이름", names).Add("a", a)
		f.Lines("", "번째", Span(1, 2)).Add("자리", &swaps)
		f.Heatmap("", [][]int{a})
		f.Bars("", "", "x").Add("큰 수", large)
		for i := range 2 {
			a[i], a[i+1], names[i], names[i+1], swaps = a[i+1], a[i], names[i+1], names[i], append(swaps, i)
			large[0].Add(large[0], big.NewInt(5))
			Step("")
		}
	})
	for step, want := range []string{"c 3,a 1,b 2|1 –,2 –|0 3 1 2|x 0", "a 1,c 3,b 2|1 0,2 –|0 1 3 2|x 5", "a 1,b 2,c 3|1 0,2 1|0 1 2 3|x 10"} {
		var got []string
		for i := range r.Do("step", step).Tables {
			got = append(got, strings.Join(r.Rows(i)[1:], ","))
		}
		expect(t, "the charts", got, strings.Split(want, "|")...)
	}
}

func TestOneBufferMakesManySeries(t *testing.T) {
	r := open(t, func(f *Frame) {
		hasSteps, row, lines := f.Switch("단계", false), []int{0}, f.Lines("", "", "x")
		for range 3 {
			row[0]++
			if lines.Add("행", row); hasSteps {
				Step("")
			}
		}
	})
	expect(t, "with no steps", r.Rows(0)[1:], "x 1 2 3")
	expect(t, "before the last is added", r.Do("_단계", 1).Do("step", 2).Rows(0)[1:], "x 1 2 –")
	expect(t, "at the end", r.Do("step", 3).Rows(0)[1:], "x 1 2 3")
}

func TestValuesAreWrittenAsTheyAreMeant(t *testing.T) {
	for _, c := range []struct {
		list any
		want string
	}{
		{[]rune("가(b"), "가 ( b"},
		{[]byte("ab\x00"), "a b "},
		{[]byte{0, 1, 65}, "0 1 65"},
		{[]byte{0, 0}, "0 0"},
		{[]int32{7, 65}, "7 65"},
		{[]int{65, 66}, "65 66"},
		{[]int{0, math.MaxInt, -math.MaxInt}, "0 ∞ -∞"},
		{[]int{7, 1e9, 1 << 30, math.MaxInt32, 0x3f3f3f3f}, "7 ∞ ∞ ∞ ∞"},
		{[]float64{0.5, math.Inf(1), math.Inf(-1)}, "0.5 ∞ -∞"},
		{[]int{1 << 29, 1 << 30}, "536870912 1073741824"},
		{[]int{1, 1e9 + 7}, "1 1000000007"},
	} {
		r := open(t, func(f *Frame) { f.Array("", c.list); f.Grid("", []any{c.list}) })
		for _, panel := range r.Panels {
			expect(t, "the boxes", boxes(panel, figure.Rule), strings.Split(c.want, " ")...)
		}
	}
	r := open(t, func(f *Frame) {
		f.Array("", f.Ints("수", 1, 1e9))
		dp := f.Row("", 2)
		dp.Set(0, math.MaxInt)
		dp.Set(1, 4)
		f.Bars("", "", "ab").Add("", []int{math.MaxInt, 1 << 30})
		f.List("", [][]rune{[]rune("가나")})
	})
	expect(t, "what was typed", boxes(r.Panels[0], figure.Rule), "1", "1000000000")
	expect(t, "the table", boxes(r.Panels[1], figure.Rule), "∞", "4")
	expect(t, "the bars", r.Rows(2)[1:], "a ∞", "b 1,073,741,824")
	if width, word := r.Panels[1].Scene.Width, r.Panels[3].Listing[0].Text; width > 100 || word != "가나" {
		t.Errorf("the table is %d wide, and the list says %q", width, word)
	}
}

func TestQuestionMarkStandsOnWhatIsAsked(t *testing.T) {
	r := open(t, func(f *Frame) {
		view := f.Grid("", [][]string{{"-", "-"}})
		view.Write(0, 0, 4)
		view.Write(0, 1, "거리 5")
		Step("").Ask(5)
		view.Write(0, 0, 6)
		view.Hide(0, 1)
		Step("").Ask("다른 것")
	})
	expect(t, "by its value", boxes(r.Panels[0], figure.Orange), "", "?")
	expect(t, "once answered", boxes(r.Do("guess", 5).Panels[0], figure.Orange), "4", "거리 5")
	expect(t, "by Hide", boxes(r.Do("step", 2).Panels[0], figure.Orange), "6", "?")
}

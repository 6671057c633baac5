package numbers

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

func inBase(n, base int) string {
	digits, _ := algo.DigitsInBase(n, base) // the controls and the judge keep both in range
	return digits
}

// A division table has a row for each digit, from the lowest.
func newDivisions(f *kit.Frame, n, base int) *kit.Grid {
	rows := make([][]string, len(inBase(n, base)))
	for i := range rows {
		rows[i] = make([]string, 4)
	}
	view := f.Grid(fmt.Sprintf("B = %d", base), rows)
	view.Columns([]string{"n", "몫", "나머지", "글자"})
	return view
}

func divide(view *kit.Grid, row, n, base int) {
	for column, value := range []any{n, n / base, n % base, inBase(n%base, base)} {
		view.Label(row, column, value)
	}
	view.Paint(row, 3, kit.Green)
}

func drawDivisions(f *kit.Frame, n, base int) {
	view := newDivisions(f, n, base)
	for row := 0; n > 0; row, n = row+1, n/base {
		divide(view, row, n, base)
	}
}

// Base takes digits off a number as the model solutions do.
var Base = lesson.Figure{Name: "numbers-base", Title: "나머지를 모아 진법 바꾸기", Draw: func(f *kit.Frame) {
	number, base := f.Number("N", 44, 1, 99_999), f.Int("B", 2, 2, 36)
	view := newDivisions(f, number, base)
	lesson.Code(f, "11005", "inBase")
	view.Label(0, 0, number)
	kit.Step("가장 낮은 자리부터 구합니다.").At("남은 수 확인")
	digits, place := "", 1
	var terms []string
	for row, n := 0, number; n > 0; row, n, place = row+1, n/base, place*base {
		if row == 2 {
			view.Label(row, 0, n)
			view.Mark(row, 0)
			kit.Step("남은 수는 %d입니다. 오른쪽에서 셋째 자리의 값은 얼마일까요?", n).At("남은 수 확인").Ask(n % base)
		}
		divide(view, row, n, base)
		view.Mark(row, 3)
		digits, terms = inBase(n%base, base)+digits, slices.Insert(terms, 0, fmt.Sprint(n%base, "×", place))
		kit.Step("%d = %d × %d + %d입니다. 나머지를 앞에 붙이면 %s입니다.", n, n/base, base, n%base, digits).At("앞에 붙이기")
	}
	kit.Step("몫이 0이 되었습니다. 답은 %s입니다. 검산하면 %s = %d입니다.", digits, strings.Join(terms, " + "), number).At("답")
}}

package prefixsums

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

func readValues(f *kit.Frame) []int {
	return lesson.BoundedInts(f, "수", 10, 1, 20, 2, 3, 1, 4, 2, 6, 3, 1)
}

// prefixSums counts each addition as one unit of work.
func prefixSums(values []int) []int {
	p := make([]int, len(values)+1)
	for i, value := range values {
		p[i+1] = p[i] + value
		kit.Count(1)
	}
	return p
}

// Ribbon lays the numbers end to end, so that a range's sum is the difference of two lengths.
var Ribbon = lesson.Figure{Name: "prefix-ribbon", Title: "긴 띠에서 짧은 띠 잘라 내기", Draw: func(f *kit.Frame) {
	end := f.More()
	values := readValues(f)
	end()
	n, p := len(values), prefixSums(values)
	i, j := f.Int("i", min(3, n), 1, n), f.Int("j", min(6, n), 1, n)
	if cell, from, ok := f.Clicked("구간", 1, n+2); ok {
		a, b := max(from[1]-1, 1), max(cell[1]-1, 1)
		switch {
		case a != b:
			i, j = min(a, b), max(a, b)
		case 2*a < i+j: // a click moves the nearer end
			i = a
		default:
			j = a
		}
	}
	if f.Changed("j") {
		i = min(i, j)
	}
	j = max(i, j)
	f.Set("i", i)
	f.Set("j", j)

	f.Scene("수 a와 누적 합 p", numberRows(f, values, p, i, j))
	f.Scene("수를 길이로 바꾸어 이은 띠", ribbons(values, p, i, j))
	f.Caption("%d번째부터 %d번째까지의 합은 p[%d] − p[%d] = %d − %d = %d입니다.", i, j, j, i-1, p[j], p[i-1], p[j]-p[i-1])
}}

func numberRows(f *kit.Frame, values, p []int, i, j int) *kit.Scene {
	const side = 34
	scene := &kit.Scene{Label: fmt.Sprint("수 ", values, ", 누적 합 ", p), Width: side * (len(p) + 1), Height: 3*side + 2, Pixels: 44 * (len(p) + 1)}
	put := func(row, column int, text any, fill, stroke kit.Colour) {
		scene.Add(kit.Shape{X: side*column + 1, Y: side*row + 1, W: side - 2, H: side - 2, Round: 4, Text: fmt.Sprint(text), Fill: fill, Stroke: stroke})
	}
	put(1, 0, "a", "", "")
	put(2, 0, "p", "", "")
	f.Tabulate("번호", "a", "p")
	for k, sum := range p {
		put(0, k+1, k, "", "")
		put(2, k+1, sum, map[int]kit.Colour{i - 1: kit.Orange, j: kit.Blue}[k], kit.Hairline)
		if k == 0 {
			f.Tabulate(k, "", sum)
			continue
		}
		put(1, k+1, values[k-1], map[bool]kit.Colour{true: kit.Green}[i <= k && k <= j], kit.Hairline)
		f.Tabulate(k, values[k-1], sum)
	}
	scene.OnClick("구간", "구간을 끌어서 고르세요. 한 칸을 누르면 가까운 끝이 그리로 옵니다.", 1, len(p)+1)
	return scene
}

func ribbons(values, p []int, i, j int) *kit.Scene {
	const left, length, pitch = 88, 250, 40
	scene := &kit.Scene{Label: "긴 띠, 짧은 띠와 그 차이", Width: left + length + 2, Height: 3 * pitch, Pixels: 440}
	x := func(k int) int { return left + length*p[k]/p[len(values)] }
	for row, ribbon := range []struct {
		name        string
		first, last int
		colour      kit.Colour
	}{{fmt.Sprintf("p[%d]", j), 1, j, kit.Blue}, {fmt.Sprintf("p[%d]", i-1), 1, i - 1, kit.Orange}, {"차이", i, j, kit.Green}} {
		y := row*pitch + 5
		scene.Add(kit.Shape{Y: y, W: left - 4, H: 30, Text: fmt.Sprint(ribbon.name, " = ", p[ribbon.last]-p[ribbon.first-1])})
		for k := ribbon.first; k <= ribbon.last; k++ {
			piece := kit.Shape{X: x(k - 1), Y: y, W: max(x(k)-x(k-1), 1), H: 30, Fill: ribbon.colour, Stroke: ribbon.colour}
			if text := fmt.Sprint(values[k-1]); piece.W >= 9*len(text) {
				piece.Text = text
			}
			scene.Add(piece)
		}
	}
	return scene
}

// Rectangle counts, for each cell, how often the first terms of the formula add it.
var Rectangle = lesson.Figure{Name: "prefix-rectangle", Title: "직사각형 넷으로 직사각형 하나 만들기", Draw: func(f *kit.Frame) {
	const n, side = 5, 50
	table := [n][n]int{{2, 7, 1, 3, 5}, {4, 3, 8, 1, 2}, {6, 5, 9, 2, 4}, {1, 2, 3, 7, 1}, {5, 1, 4, 2, 6}}
	used := f.Int("계산한 항의 수", 3, 1, 4)
	f.More()
	xa, ya, xb, yb := f.Int("x1", 3, 1, n), f.Int("y1", 3, 1, n), f.Int("x2", 4, 1, n), f.Int("y2", 5, 1, n)
	if f.Changed("x1", "y1") { // a slider pushes the other corner along
		xb, yb = max(xa, xb), max(ya, yb)
	}
	xa, ya = min(xa, xb), min(ya, yb)
	if cell, from, ok := f.Clicked("직사각형", n, n); ok {
		xa, ya, xb, yb = from[0]+1, from[1]+1, cell[0]+1, cell[1]+1
	}
	x1, y1, x2, y2 := min(xa, xb), min(ya, yb), max(xa, xb), max(ya, yb)
	for label, value := range map[string]int{"x1": x1, "y1": y1, "x2": x2, "y2": y2} {
		f.Set(label, value)
	}
	terms := []struct{ x, y, sign int }{{x2, y2, 1}, {x1 - 1, y2, -1}, {x2, y1 - 1, -1}, {x1 - 1, y1 - 1, 1}}[:used]

	p := [][]int{make([]int, n+1)}
	scene := &kit.Scene{Label: "표와, 칸마다 더한 횟수", Width: n*side + 4, Height: n*side + 4}
	extra, missing := 0, 0
	for r, row := range table {
		p = append(p, prefixSums(row[:]))
		for c, value := range row {
			p[r+1][c+1] += p[r][c+1]
			times := 0
			for _, term := range terms {
				if r < term.x && c < term.y {
					times += term.sign
				}
			}
			cell := kit.Shape{X: c*side + 2, Y: r*side + 2, W: side, H: side, Stroke: kit.Hairline, Text: fmt.Sprint(value)}
			if times > 0 {
				cell.Fill, cell.Text = kit.Green, "+"+cell.Text
				if r+1 < x1 || c+1 < y1 {
					extra++
				}
			} else if times < 0 {
				cell.Fill, cell.Text, missing = kit.Red, "−"+cell.Text, missing+1
			}
			scene.Add(cell)
		}
	}
	scene.Add(kit.Shape{X: (y1-1)*side + 2, Y: (x1-1)*side + 2, W: (y2 - y1 + 1) * side, H: (x2 - x1 + 1) * side, Stroke: kit.Ink, Line: 3})
	scene.OnClick("직사각형", "끌어서 직사각형을 고르세요. 「더 조절하기」에서도 고를 수 있습니다.", n, n)
	f.Scene("표 a: 더한 칸은 +, 뺀 칸은 −", scene)

	view := f.Grid("누적 합 p", p)
	view.Rows(kit.Span(0, n))
	view.Columns(kit.Span(0, n))
	formula, sum := "", 0
	for _, term := range terms {
		view.Paint(term.x, term.y, map[int]kit.Colour{1: kit.Green, -1: kit.Red}[term.sign])
		formula += fmt.Sprint(map[int]string{1: " + ", -1: " − "}[term.sign], p[term.x][term.y])
		sum += term.sign * p[term.x][term.y]
	}
	if formula = strings.TrimPrefix(formula, " + "); used > 1 {
		formula += fmt.Sprint(" = ", sum)
	}
	switch {
	case extra > 0:
		f.Caption("지금까지 %s입니다. 직사각형 밖의 칸 %d개가 아직 더해져 있습니다.", formula, extra)
	case missing > 0:
		f.Caption("지금까지 %s입니다. 왼쪽 위의 칸 %d개는 한 번 더하고 두 번 뺐습니다.", formula, missing)
	default:
		f.Caption("합은 %s입니다. 직사각형 안의 칸만 한 번씩 더했습니다.", formula)
	}
}}

// Difference sets each order's cells over the two marks that stand for them.
var Difference = lesson.Figure{Name: "prefix-difference", Title: "양 끝에만 적고 한 번에 더하기", Draw: func(f *kit.Frame) {
	const n = 6
	orders := lesson.Tuples(f, "지시 (a b k)", "2 4 3, 4 6 -2, 1 2 1", 5)
	var names []string
	for i, order := range orders {
		if a, b, k := order[0], order[1], order[2]; a < 1 || a > b || b > n || k < -9 || k > 9 {
			f.Refuse("지시: 1 ≤ a ≤ b ≤ %d이고 k는 −9부터 9까지여야 합니다.", n)
		}
		names = append(names, fmt.Sprint("지시 ", i+1))
	}
	diffRow, diff := len(orders), make([]int, n+2)
	view := f.Grid("칸마다 바뀌는 높이", slices.Repeat([][]string{make([]string, n+1)}, len(orders)+2))
	view.Rows(append(names, "diff", "added"))
	view.Columns(kit.Span(1, n+1))
	lesson.Code(f, "19951", "applyOrders")
	for i := range n + 1 {
		view.Label(diffRow, i, 0)
	}
	for row, order := range orders {
		a, b, k := order[0], order[1], order[2]
		for i := a; i <= b; i++ {
			view.Label(row, i-1, k)
			view.Paint(row, i-1, kit.Blue)
		}
		diff[a] += k
		diff[b+1] -= k
		view.Write(diffRow, a-1, diff[a])
		view.Write(diffRow, b, diff[b+1])
		kit.Step("%d번부터 %d번 칸까지 %+d입니다. diff는 %d번 칸에 %+d, %d번 칸에 %+d만 적습니다.", a, b, k, a, k, b+1, -k).At("양 끝에만 적기")
	}
	var changes []int
	for i, added := 1, 0; i <= n; i++ {
		added += diff[i]
		changes = append(changes, added)
		view.Write(diffRow+1, i-1, added)
		view.Paint(diffRow+1, i-1, kit.Green)
		if i == 4 {
			kit.Step("%d번 칸의 높이는 모두 얼마나 바뀔까요?", i).At("누적하기").Ask(added)
		} else {
			kit.Step("diff를 %d번 칸까지 더하면 %d입니다. 이 열의 파란 칸을 모두 더한 것과 비교해 보세요.", i, added).At("누적하기")
		}
	}
	f.Caption("칸마다의 변화량은 %v입니다. 지시 하나에 두 칸만 고쳤습니다.", changes)
}}

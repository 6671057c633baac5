package numbers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const rowLength = 10

// leastFactor returns n for a prime. It counts each division as a unit of work.
func leastFactor(n int) int {
	for d := 2; d*d <= n; d++ {
		if kit.Count(1); n%d == 0 {
			return d
		}
	}
	return n
}

// Strike lets the reader choose whose multiples to strike out.
var Strike = lesson.Figure{Name: "numbers-strike", Title: "배수를 지워 소수만 남기기", Draw: func(f *kit.Frame) {
	const largest, side = 150, 34
	n, state := f.Int("N", 100, 20, largest), f.State("누른 수", "")
	if f.Button("처음부터") {
		state = ""
	}
	var pressed []int
	for word := range strings.FieldsSeq(state) {
		p, err := strconv.Atoi(word)
		if err != nil || p < 2 || p > largest {
			f.Refuse("누른 수의 기록을 읽을 수 없습니다. 「처음부터」를 누르세요.")
		}
		pressed = append(pressed, p)
	}
	rows := (n + rowLength - 1) / rowLength
	if cell, _, clicked := f.Clicked("수", rows, rowLength); clicked {
		if p := cell[0]*rowLength + cell[1] + 1; p >= 2 && p <= n && !slices.Contains(pressed, p) {
			pressed = append(pressed, p)
		}
	}
	f.Set("누른 수", strings.Trim(fmt.Sprint(pressed), "[]"))

	scene := &kit.Scene{Label: fmt.Sprintf("1부터 %d까지의 수", n), Width: side * rowLength, Height: side * rows, Pixels: 400, PerRow: 1}
	var fresh, left []int
	composites, needed := 0, 0
	for x := 1; x <= n; x++ {
		box := kit.Shape{X: (x-1)%rowLength*side + 1, Y: (x-1)/rowLength*side + 1, W: side - 2, H: side - 2, Round: 4, Fill: kit.Blue, Text: strconv.Itoa(x), Size: 13}
		switch by := slices.IndexFunc(pressed, func(p int) bool { return p < x && x%p == 0 }); {
		case by >= 0 && by == len(pressed)-1:
			box.Fill, fresh = kit.Orange, append(fresh, x)
		case by >= 0 || x == 1:
			box.Fill = kit.Paper
		case leastFactor(x) < x:
			left, composites = append(left, x), composites+1
		default:
			left = append(left, x)
		}
		if slices.Contains(pressed, x) {
			box.Stroke, box.Line = kit.Ink, 2
		}
		if x > 1 && x*x <= n && leastFactor(x) == x {
			needed++
		}
		scene.Add(box)
	}
	scene.OnClick("수", "수를 누르면 그보다 큰 배수가 모두 지워집니다.", rows, rowLength)
	f.Scene("파랑은 남은 수, 주황은 방금 지운 수", scene)
	f.Tabulate("남은 수")
	for row := range slices.Chunk(left, rowLength) {
		f.Tabulate(strings.Trim(fmt.Sprint(row), "[]"))
	}

	said := "수를 하나 눌러 보세요."
	if len(fresh) > 0 {
		said = fmt.Sprintf("%d의 배수 %d개를 새로 지웠고, 그중 첫 수는 %d입니다.", pressed[len(pressed)-1], len(fresh), fresh[0])
	} else if len(pressed) > 0 {
		said = fmt.Sprintf("%d의 배수 중에는 새로 지울 것이 없습니다.", pressed[len(pressed)-1])
	}
	switch {
	case composites > 0:
		f.Caption("%s 합성수가 %d개 남았습니다.", said, composites)
	case len(pressed) > needed:
		f.Caption("%s 소수 %d개만 남았습니다. %d번 눌렀는데, %d번이면 됩니다.", said, len(left), len(pressed), needed)
	default:
		f.Caption("%s %d번 만에 소수 %d개만 남겼습니다. 이보다 적게 누를 수는 없습니다!", said, len(pressed), len(left))
	}
}}

// A numberGrid shows a run of numbers, ten to a row.
type numberGrid struct {
	view  *kit.Grid
	first int
}

func newNumberGrid(f *kit.Frame, title string, first, last int) numberGrid {
	return numberGrid{f.Grid(title, slices.Collect(slices.Chunk(kit.Span(first, last), rowLength))), first}
}

func (g numberGrid) paint(x int, colour kit.Colour) {
	g.view.Paint((x-g.first)/rowLength, (x-g.first)%rowLength, colour)
}

func (g numberGrid) mark(x int) { g.view.Mark((x-g.first)/rowLength, (x-g.first)%rowLength) }

// Sieve strikes out multiples as the model solutions do.
var Sieve = lesson.Figure{Name: "numbers-sieve", Title: "에라토스테네스의 체", Draw: func(f *kit.Frame) {
	n := f.Int("N", 30, 4, 100)
	grid, isStruck := newNumberGrid(f, "초록은 소수, 회색은 지운 수", 1, n), make([]bool, n+1)
	lesson.Code(f, "1929", "sieve")
	grid.paint(1, kit.Gray)
	kit.Step("1은 소수가 아니므로 먼저 지웁니다.").At("0과 1 빼기")
	p := 2
	for ; p*p <= n; p++ {
		if grid.mark(p); isStruck[p] {
			kit.Step("p = %d: 이미 지운 수입니다. 그 배수도 모두 지워졌으므로 건너뜁니다.", p).At("남아 있으면 소수")
			continue
		}
		if grid.paint(p, kit.Green); p == 5 {
			kit.Step("p = 5: 소수입니다. 5의 배수 중에서 처음으로 새로 지울 수는 얼마일까요?").At("남아 있으면 소수").Ask(p * p)
		} else {
			kit.Step("p = %d: 지워지지 않았으므로 소수입니다. %d부터 배수를 지웁니다.", p, p*p).At("남아 있으면 소수")
		}
		for x := p * p; x <= n; x += p {
			grid.mark(x)
			if grid.paint(x, kit.Gray); isStruck[x] {
				kit.Step("%d = %d × %d: %d의 차례에 이미 지운 수입니다.", x, p, x/p, leastFactor(x)).At("배수 지우기")
			} else {
				kit.Step("%d = %d × %d: 지웁니다.", x, p, x/p).At("배수 지우기")
			}
			isStruck[x] = true
		}
	}
	primes := 0
	for x := 2; x <= n; x++ {
		if !isStruck[x] {
			grid.paint(x, kit.Green)
			primes++
		}
	}
	kit.Step("%d × %[1]d > %d이므로 멈춥니다. 남은 %d개는 모두 소수입니다.", p, n, primes).At("제곱근까지")
}}

// Work counts divisions, and the sieve's strikes.
var Work = lesson.Figure{Name: "numbers-work", Title: "N 이하의 소수를 모두 찾는 연산 횟수", Draw: func(f *kit.Frame) {
	const points = 10
	most := f.Stops("N", 1000, 100, 5000, 100, 200, 500, 1000, 2000, 5000)
	var sizes []int
	for i := range points {
		sizes = append(sizes, most*(i+1)/points)
	}
	f.Growth("나눈 횟수와 지운 횟수", "N", sizes).Log(f.Switch("로그 눈금", true)).Add("끝까지 나누기", func(n int) {
		for x := 2; x <= n; x++ {
			for d := 2; d < x; d++ {
				if kit.Count(1); x%d == 0 {
					break
				}
			}
		}
	}).Add("제곱근까지", func(n int) {
		for x := 2; x <= n; x++ {
			leastFactor(x)
		}
	}).Add("체", func(n int) {
		isStruck := make([]bool, n+1)
		for p := 2; p*p <= n; p++ {
			for x := p * p; !isStruck[p] && x <= n; x += p {
				isStruck[x] = true
				kit.Count(1)
			}
		}
	})
}}

// drawPrimes marks each number that the reader printed wrongly or left out.
func drawPrimes(f *kit.Frame, low, high int, _, got string) {
	if high-low >= 5*rowLength || high > 999 {
		return
	}
	grid, printed := newNumberGrid(f, "초록은 소수, 빨강은 잘못 출력한 수, 주황은 빠뜨린 소수", low, high), strings.Fields(got)
	for x := low; x <= high; x++ {
		switch isPrime, isPrinted := x > 1 && leastFactor(x) == x, slices.Contains(printed, strconv.Itoa(x)); {
		case isPrime && isPrinted:
			grid.paint(x, kit.Green)
		case isPrime:
			grid.paint(x, kit.Orange)
		case isPrinted:
			grid.paint(x, kit.Red)
		}
	}
}

package sums

import (
	"fmt"
	"math/cmplx"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

var Tree = lesson.Figure{Name: "sums-tree", Title: "같은 칸을 몇 번이나 다시 구할까", Draw: showTree}

func showTree(f *kit.Frame) {
	rule, n := readSums(f, 1, 11)
	remembers := f.Switch("메모이제이션", false)
	values := map[cell]int{}
	calls := f.Measure(func() { recurse(rule, n, values) }).Calls
	if remembers {
		f.Caption("답을 기억하면 호출은 %d번입니다. %d칸을 한 번씩만 계산하고, 나머지 %d번은 꺼내 씁니다.", calls, len(values), calls-len(values))
		f.Scene("동그라미는 칸의 값, 화살표는 호출", drawMemo(rule, n, values))
	} else {
		f.Calls("호출 트리: 노드는 DP의 [행][N]").Describe(func(args []int) (label, note string) {
			name := cellName(args[0], args[1])
			return strings.TrimPrefix(name, "DP"), fmt.Sprint(name, " = ", values[cell(args)])
		})
		recurse(rule, n, nil)
		calls = f.Measure(func() { recurse(rule, n, nil) }).Calls
		f.Caption("호출은 %d번인데 서로 다른 칸은 %d개뿐입니다. ▲는 이미 구한 칸을 또 구하는 호출입니다.", calls, len(values))
	}
	f.Tabulate("호출 수", "서로 다른 칸")
	f.Tabulate(calls, len(values))
}

// drawMemo draws each cell that was worked out, with an arrow to each that it called.
func drawMemo(rule algo.Rule, n int, values map[cell]int) *kit.Scene {
	const margin, rowHeight, radius = 48, 84, 15
	pitch, rows := min(72, 484/n), rowLabels(rule)
	s := &kit.Scene{Label: fmt.Sprint("구한 칸의 값: ", values), Width: margin + pitch*n, Height: rowHeight*len(rows) + 24, PerRow: 1}
	s.Pixels = s.Width * 5 / 4
	centre := func(at cell) complex128 {
		return complex(float64(margin+pitch*at[1]-pitch/2), float64(rowHeight*at[0]+rowHeight/2))
	}
	var circles []kit.Shape
	for row, label := range rows {
		s.Add(kit.Shape{Y: rowHeight * row, W: margin, H: rowHeight, Text: label, Size: 13})
		for i := 1; i <= n; i++ {
			at := cell{row, i}
			if row == 0 {
				s.Add(kit.Shape{X: margin + pitch*(i-1), Y: s.Height - 24, W: pitch, H: 24, Text: fmt.Sprint(i), Size: 13, Ink: kit.Dark})
			}
			if value, isKnown := values[at]; isKnown {
				for _, source := range sourcesOf(rule, at) {
					s.Add(arrow(centre(at), centre(source), radius))
				}
				x, y := int(real(centre(at))), int(imag(centre(at)))
				circles = append(circles, kit.Shape{
					X: x - radius, Y: y - radius, W: 2 * radius, H: 2 * radius, Round: radius,
					Fill: kit.Blue, Stroke: kit.Blue, Line: 1, Text: fmt.Sprint(value), Size: 13,
				})
			}
		}
	}
	s.Add(kit.Shape{Y: s.Height - 24, W: margin, H: 24, Text: "N", Size: 13, Ink: kit.Dark})
	s.Add(circles...)
	return s
}

// arrow bends, so that it passes the circles between its ends, and stops at the rim of the last.
func arrow(from, to complex128, radius float64) kit.Shape {
	bend := (from+to)/2 + (to-from)*0.2i
	back := (bend - to) / complex(cmplx.Abs(bend-to), 0)
	tip := to + back*complex(radius, 0)
	point := func(p complex128) string { return fmt.Sprintf("%.0f %.0f", real(p), imag(p)) }
	path := fmt.Sprintf("M%sQ%s %sM%sL%[3]sL%[5]s", point(from), point(bend), point(tip), point(tip+back*(7+3i)), point(tip+back*(7-3i)))
	return kit.Shape{Path: path, Stroke: kit.Dark, Line: 1}
}

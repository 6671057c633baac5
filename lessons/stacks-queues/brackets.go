package stacksqueues

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const mostBrackets = 16

// Brackets lets the reader flip brackets until they match.
var Brackets = lesson.Figure{Name: "stack-brackets", Title: "괄호로 산 그리기", Draw: func(f *kit.Frame) {
	text := []byte(strings.Join(strings.Fields(f.Text("괄호", "(()))(()()")), ""))
	if len(text) == 0 || len(text) > mostBrackets || len(bytes.Trim(text, "()")) > 0 {
		f.Refuse("괄호: 여는 괄호와 닫는 괄호만 1개부터 %d개까지 적으세요.", mostBrackets)
	}
	if cell, _, clicked := f.Clicked("뒤집기", 1, len(text)); clicked {
		text[cell[1]] = '(' + ')' - text[cell[1]]
		f.Set("괄호", string(text))
	}
	scene, verdict := mountain(f, string(text))
	scene.OnClick("뒤집기", "괄호를 누르면 방향이 바뀝니다.", 1, len(text))
	f.Scene("", scene)
	f.Caption("%s", verdict)
}}

func drawBrackets(f *kit.Frame, text string) {
	if len(text) <= mostBrackets {
		scene, verdict := mountain(f, text)
		f.Scene(verdict, scene)
	}
}

// mountain goes up for ( and down for ), and joins each pair at its level.
func mountain(f *kit.Frame, text string) (scene *kit.Scene, verdict string) {
	const rise = 24
	heights := []int{0}
	for i, bracket := range text {
		heights = append(heights, heights[i]+1-2*int(bracket-'('))
	}
	width, top, bottom := min(36, 352/len(text)), max(2, slices.Max(heights)), min(-1, slices.Min(heights))
	y := func(height int) int { return 6 + (top-height)*rise }
	scene = &kit.Scene{Label: "괄호 " + text, Width: width * len(text), Height: y(bottom) + 64, Pixels: width * len(text) * 4 / 3, PerRow: 1}
	scene.Add(kit.Shape{Y: y(0), W: scene.Width, H: y(bottom) - y(0), Fill: kit.Gray}, kit.Shape{Path: fmt.Sprintf("M0 %dH%d", y(0), scene.Width), Stroke: kit.Ink, Line: 1})

	colours, stray := make([]kit.Colour, len(text)), -1
	var open []int
	for i, bracket := range text {
		switch {
		case bracket == '(':
			open, colours[i] = append(open, i), kit.Orange
		case len(open) == 0:
			if colours[i] = kit.Red; stray < 0 {
				stray = i
			}
		default:
			partner := open[len(open)-1]
			open, colours[i], colours[partner] = open[:len(open)-1], kit.Blue, kit.Blue
			scene.Add(kit.Shape{Path: fmt.Sprintf("M%d %dH%d", partner*width+width/2, y(heights[i])+rise/2, i*width+width/2), Stroke: kit.Blue, Line: 1, Dashed: true})
		}
	}
	f.Tabulate("자리", "괄호", "높이")
	for i, bracket := range text {
		scene.Add(
			kit.Shape{Path: fmt.Sprintf("M%d %dL%d %d", i*width, y(heights[i]), (i+1)*width, y(heights[i+1])), Stroke: colours[i], Line: 3},
			kit.Shape{X: i*width + 1, Y: y(bottom) + 8, W: width - 2, H: 32, Round: 4, Fill: colours[i], Stroke: colours[i], Text: string(bracket), Size: 18},
			kit.Shape{X: i * width, Y: y(bottom) + 42, W: width, H: 20, Text: strconv.Itoa(heights[i+1]), Size: 13},
		)
		f.Tabulate(i+1, string(bracket), heights[i+1])
	}
	switch {
	case stray >= 0:
		return scene, fmt.Sprintf("%d번째 괄호에서 땅 밑으로 내려갑니다. 닫을 괄호가 없습니다.", stray+1)
	case len(open) > 0:
		return scene, fmt.Sprintf("땅으로 돌아오지 못했습니다. 여는 괄호 %d개가 남습니다.", len(open))
	}
	return scene, "땅 밑으로 가지 않고 땅에서 끝납니다. 올바른 괄호 문자열입니다!"
}

package numbers

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const shownBits = 8

// members writes the set that a mask stands for.
func members(mask int) string {
	var elements []string
	for x := 0; mask>>x > 0; x++ {
		if mask>>x&1 == 1 {
			elements = append(elements, strconv.Itoa(x))
		}
	}
	return "{" + strings.Join(elements, ", ") + "}"
}

// Bits lines a set up over the mask of an operation and its result.
var Bits = lesson.Figure{Name: "numbers-bits", Title: "정수 하나를 집합으로 쓰기", Draw: func(f *kit.Frame) {
	const side, columns = 35, shownBits + 2 // the rows' names, and a column for a carry
	operation := f.Choice("연산", "넣기: s | bit", "빼기: s & ~bit", "뒤집기: s ^ bit", "확인: s & bit", "더하기: s + bit")
	x, set := f.Int("x", 4, 0, shownBits-1), f.Number("s", 44, 0, 1<<shownBits-1)
	if cell, _, clicked := f.Clicked("비트", 1, columns); clicked && columns-1-cell[1] < shownBits {
		set ^= 1 << (columns - 1 - cell[1])
		f.Set("s", set)
	}
	bit := 1 << x
	result, mask, maskName := []int{set | bit, set &^ bit, set ^ bit, set & bit, set + bit}[operation], bit, "bit"
	if operation == 1 {
		mask, maskName = 1<<shownBits-1-bit, "~bit"
	}

	scene := &kit.Scene{Label: "s = " + members(set) + ", 결과 = " + members(result), Width: side * columns, Height: 4*side + 4, Pixels: 460, PerRow: 1}
	f.Tabulate("줄", "2진수", "집합")
	for row, line := range []struct {
		name   string
		value  int
		colour kit.Colour
	}{{"s", set, kit.Blue}, {maskName, mask, kit.Orange}, {"결과", result, kit.Green}} {
		y := 26 + row*side + row/2*10
		scene.Add(kit.Shape{Y: y, W: side, H: side - 3, Text: line.name, Size: 14})
		for at := range max(shownBits, bits.Len(uint(line.value))) {
			box := kit.Shape{X: (columns-1-at)*side + 1, Y: y, W: side - 3, H: side - 3, Round: 4, Fill: kit.Paper, Stroke: kit.Hairline, Text: "0", Size: 16}
			if line.value>>at&1 == 1 {
				box.Fill, box.Stroke, box.Text = line.colour, line.colour, "1"
			}
			scene.Add(box)
		}
		f.Tabulate(line.name, fmt.Sprintf("%08b", line.value), members(line.value))
	}
	for at := range max(shownBits, bits.Len(uint(result))) {
		scene.Add(kit.Shape{X: (columns - 1 - at) * side, W: side, H: 22, Text: strconv.Itoa(at), Size: 13})
	}
	scene.Add(kit.Shape{W: side, H: 22, Text: "원소", Size: 13}, kit.Shape{Path: fmt.Sprintf("M0 %dH%d", 29+2*side, scene.Width), Stroke: kit.Ink, Line: 1})
	scene.OnClick("비트", "열을 누르면 s의 그 비트가 바뀝니다.", 1, columns)
	f.Scene(fmt.Sprintf("s = %d = %s, bit = 1 << %d", set, members(set), x), scene)

	switch {
	case operation == 3 && result == 0:
		f.Caption("결과가 0이므로 x는 집합에 없습니다.")
	case operation == 3:
		f.Caption("결과는 %d입니다. 0이 아니므로 x는 집합에 있습니다.", result)
	case (result^set)&^bit != 0:
		f.Caption("결과는 %d = %s입니다. 받아올림이 생겨 x가 아닌 원소까지 바뀌었습니다!", result, members(result))
	default:
		f.Caption("결과는 %d = %s입니다. x가 아닌 열은 그대로입니다.", result, members(result))
	}
}}

// drawSets lists the right set after each command.
func drawSets(f *kit.Frame, commands []algo.SetCommand) {
	const mostCommands, largest = 12, 20
	if len(commands) > mostCommands {
		return
	}
	var lines []string
	for i, c := range commands {
		asked := slices.Clone(commands[:i+1])
		for x := 1; x <= largest; x++ {
			asked = append(asked, algo.SetCommand{Name: "check", X: x})
		}
		found, _ := algo.SetChecks(asked) // the judge has checked the commands
		set := 0
		for x, is := range found[len(found)-largest:] {
			if is {
				set |= 2 << x
			}
		}
		lines = append(lines, strings.TrimSuffix(fmt.Sprint(c.Name, " ", c.X), " 0")+" → "+members(set))
	}
	f.List("명령을 실행한 뒤의 집합", lines)
}

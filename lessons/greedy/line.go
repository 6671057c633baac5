package greedy

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const (
	mostPeople = 8
	names      = "ABCDEFGHIJ" // all end in a vowel, so one particle fits them all
)

// Line lets the reader swap neighbours, and says what each swap changed.
var Line = lesson.Figure{Name: "greedy-line", Title: "줄 다시 세우기", Draw: func(f *kit.Frame) {
	times := lesson.BoundedInts(f, "걸리는 시간", mostPeople, 1, 20, 5, 2, 7, 1, 3)
	n := len(times)
	order, swapped := []byte(f.State("줄", names[:n])), f.State("앞으로 간 사람", "")
	if f.Button("처음부터") || f.Changed("걸리는 시간") {
		order, swapped = []byte(names[:n]), ""
	}
	if string(slices.Sorted(slices.Values(order))) != names[:n] {
		f.Refuse("줄의 기록을 읽을 수 없습니다. 「처음부터」를 누르세요.")
	}
	if cell, _, clicked := f.Clicked("사람", n, 1); clicked && n > 1 {
		back := max(cell[0], 1)
		order[back-1], order[back], swapped = order[back], order[back-1], string(order[back])
	}
	f.Set("줄", string(order))
	f.Set("앞으로 간 사람", swapped)

	front := slices.IndexFunc(order[:n-1], func(name byte) bool { return string(name) == swapped })
	scene, total := lineScene(f, times, order, front)
	scene.OnClick("사람", "누른 사람이 바로 앞사람과 자리를 바꿉니다.", n, 1)
	f.Scene(fmt.Sprintf("끝나는 시각의 합: %d분", total), scene)

	change := ""
	if front >= 0 {
		earlier, later := times[order[front+1]-'A'], times[order[front]-'A']
		change = fmt.Sprintf("%c는 %d분 일찍, %c는 %d분 늦게 끝나서 합이 %d분에서 %d분이 되었습니다. ", order[front], earlier, order[front+1], later, total+earlier-later, total)
	}
	if least, _ := algo.LeastTotalWait(times); total > least {
		f.Caption("%s합을 %d분 더 줄일 수 있습니다.", change, total-least)
	} else {
		f.Caption("%s이보다 좋은 줄은 없습니다!", change)
	}
}}

// lineScene has a bar for each person, and highlights the two from front, unless that is −1.
func lineScene(f *kit.Frame, times []int, order []byte, front int) (scene *kit.Scene, total int) {
	const rowHeight, left, barsWidth = 36, 64, 246
	scene = &kit.Scene{Label: "줄의 순서: " + string(order), Width: 360, Height: rowHeight * len(order), Pixels: 520, PerRow: 1}
	clock, end := 0, 0
	for _, time := range times {
		end += time
	}
	f.Tabulate("사람", "걸리는 시간", "끝나는 시각")
	for row, name := range order {
		time, y, colour := times[name-'A'], row*rowHeight+5, kit.Blue
		if front >= 0 && (row == front || row == front+1) {
			colour = kit.Orange
		}
		start := barsWidth * clock / end
		clock += time
		total += clock
		finish := barsWidth * clock / end
		scene.Add(kit.Shape{Key: "name" + string(name), Y: y, W: left - 4, H: 26, Text: fmt.Sprintf("%c %d분", name, time), Size: 14})
		if start > 0 {
			scene.Add(kit.Shape{X: left, Y: y + 6, W: start, H: 14, Fill: kit.Gray, Stroke: kit.Hairline})
		}
		scene.Add(
			kit.Shape{Key: string(name), X: left + start, Y: y, W: max(finish-start, 2), H: 26, Round: 3, Fill: colour, Stroke: colour},
			kit.Shape{X: left + finish + 2, Y: y, W: 44, H: 26, Text: fmt.Sprintf("%d분", clock), Size: 14},
		)
		f.Tabulate(string(name), time, clock)
	}
	return scene, total
}

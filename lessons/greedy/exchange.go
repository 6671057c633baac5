package greedy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// agreeing counts the first meetings that two schedules share.
func agreeing(a, b schedule) (count int) {
	for count < min(len(a), len(b)) && a[count] == b[count] {
		count++
	}
	return count
}

// exchange puts greedy's meeting at the first place where mine differs, or after
// its end. Both are sorted by end, and mine is not yet greedy.
func exchange(mine, greedy schedule) (next schedule, out, in meeting) {
	at := agreeing(mine, greedy)
	if next = slices.Clone(mine); at == len(mine) {
		return append(next, greedy[at]), meeting{}, greedy[at]
	}
	next[at] = greedy[at]
	return next, mine[at], greedy[at]
}

// toggled drops a meeting, or takes it in place of those that it overlaps.
func (s schedule) toggled(m meeting) schedule {
	if i := slices.Index(s, m); i >= 0 {
		return slices.Concat(s[:i], s[i+1:])
	}
	return append(slices.DeleteFunc(slices.Clone(s), m.overlaps), m).sorted(byEnd)
}

// Exchange runs the exchange argument on a schedule of the reader's own.
var Exchange = lesson.Figure{Name: "greedy-exchange", Title: "내 일정을 그리디의 일정으로 바꾸기", Draw: func(f *kit.Frame) {
	isExchanging := f.Button("하나 교환하기")
	f.More()
	all := askMeetings(f)
	picks := f.State("내 일정", "CEG")
	exchanges, err := strconv.Atoi(f.State("교환 횟수", "0"))
	if f.Changed("회의 (시작-끝)") {
		picks, exchanges, err = "", 0, nil
	}
	if err != nil || exchanges < 0 || exchanges > len(names) {
		f.Refuse("교환 횟수의 기록을 읽을 수 없습니다.")
	}
	var picked schedule
	for _, m := range all {
		if strings.Contains(picks, m.name) {
			picked = picked.toggled(m)
		}
	}
	if isExchanging {
		exchanges++
	}
	greedy, mine, done := all.sorted(byEnd).takenInOrder(), picked, 0
	var out, in meeting
	for ; done < exchanges && !slices.Equal(mine, greedy); done++ {
		mine, out, in = exchange(mine, greedy)
	}
	if cell, _, clicked := f.Clicked("회의", len(all), 1); clicked {
		mine = mine.toggled(all[cell[0]])
		picked, done, out, in = mine, 0, meeting{}, meeting{}
	}
	f.Set("내 일정", picked.String())
	f.Set("교환 횟수", done)

	scene := exchangeScene(f, all, mine, agreeing(mine, greedy), out)
	scene.OnClick("회의", "회의를 눌러 넣거나 빼세요. 겹치는 회의는 저절로 빠집니다.", len(all), 1)
	f.Scene(fmt.Sprintf("내 일정: %d개 (그리디와 같은 앞부분은 초록)", len(mine)), scene)

	var said string
	switch {
	case out.name != "":
		said = fmt.Sprintf("%s를 빼고 %s를 넣었습니다. 끝 시각이 %d ≤ %d이므로 뒤의 회의와 겹치지 않고, 개수도 그대로입니다.", out.name, in.name, in.end, out.end)
	case in.name != "":
		said = fmt.Sprintf("바꿀 회의가 없는데 그리디는 %s를 더 골랐습니다. 내 일정에도 넣습니다.", in.name)
	case !slices.Equal(mine, greedy):
		said = "일정을 마음대로 고친 다음 「하나 교환하기」를 눌러 보세요."
	}
	if slices.Equal(mine, greedy) {
		said += fmt.Sprintf(" 이제 그리디의 일정과 같습니다. 처음에 고른 %d개는 %d개가 되었습니다.", len(picked), len(mine))
	}
	f.Caption("%s", strings.TrimSpace(said))
}}

// exchangeScene draws a row for each meeting. The first agreed of mine are settled, and out has just left.
func exchangeScene(f *kit.Frame, all, mine schedule, agreed int, out meeting) *kit.Scene {
	const rowHeight, left, lineWidth = 30, 76, 276
	scene := &kit.Scene{Label: "내 일정: " + mine.String(), Width: 360, Height: rowHeight * len(all), Pixels: 520, PerRow: 1}
	last := max(1, slices.MaxFunc(all, byEnd).end)
	x := func(time int) int { return left + lineWidth*time/last }
	for _, m := range mine {
		scene.Add(kit.Shape{Path: fmt.Sprintf("M%d 0V%d", x(m.end), scene.Height), Stroke: kit.Hairline, Line: 1})
	}
	f.Tabulate("회의", "시작", "끝", "내 일정")
	for row, m := range all {
		bar := kit.Shape{X: x(m.start), Y: row*rowHeight + 4, W: max(x(m.end)-x(m.start), 4), H: 22, Round: 4, Fill: kit.Gray, Stroke: kit.Hairline}
		mark := ""
		switch at := slices.Index(mine, m); {
		case at >= agreed:
			bar.Fill, bar.Stroke, bar.Line, mark = kit.Blue, kit.Blue, 2, "✓"
		case at >= 0:
			bar.Fill, bar.Stroke, bar.Line, mark = kit.Green, kit.Green, 2, "✓"
		case m == out:
			bar.Stroke, bar.Line, bar.Dashed = kit.Orange, 2, true
		}
		if bar.W >= 16 {
			bar.Text, bar.Size = mark, 14
		}
		scene.Add(kit.Shape{Y: bar.Y, W: 18, H: 22, Text: m.name, Size: 14}, kit.Shape{X: 18, Y: bar.Y, W: left - 22, H: 22, Text: fmt.Sprint(m.start, "–", m.end), Size: 13}, bar)
		f.Tabulate(m.name, m.start, m.end, mark)
	}
	return scene
}

package greedy

import (
	"math/rand/v2"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Rules takes meetings in the order that the reader chooses.
var Rules = lesson.Figure{Name: "greedy-rules", Title: "어떤 회의부터 고를까", Draw: func(f *kit.Frame) {
	order := []func(a, b meeting) int{
		func(a, b meeting) int { return a.start - b.start },
		func(a, b meeting) int { return (a.end - a.start) - (b.end - b.start) },
		byEnd,
	}[f.Choice("기준", "일찍 시작하는 것부터", "짧은 것부터", "일찍 끝나는 것부터")]
	all := askMeetings(f).sorted(order)
	taken := all.takenInOrder()
	showSchedule(f, "위에서부터 보면서 겹치지 않으면 고릅니다", all, taken)
	if best := all.best(nil); len(taken) < len(best) {
		f.Caption("초록색 %d개를 골랐습니다. 모든 경우를 조사하면 %d개까지 고를 수 있습니다.", len(taken), len(best))
	} else {
		f.Caption("초록색 %d개를 골랐습니다. 모든 경우를 조사해도 이보다 많이 고를 수는 없습니다.", len(taken))
	}
}}

// Player goes through the meetings as the model solutions do.
var Player = lesson.Figure{Name: "greedy-player", Title: "일찍 끝나는 회의부터 고르기", Draw: func(f *kit.Frame) {
	all := askMeetings(f).sorted(byEnd)
	view := f.Intervals("회의", all)
	lesson.Code(f, "1931", "mostMeetings")
	count, free := 0, 0
	view.Point("free", free)
	kit.Step("끝 시각 순으로 정렬했습니다. 회의실은 시각 0부터 비어 있습니다.").At("끝이 이른 순, 같으면 시작이 이른 순")
	for i, m := range all {
		if view.Mark(i); m.start < free {
			view.Paint(i, kit.Gray)
			kit.Step("%s는 %d에 시작하는데 회의실은 %d에야 빕니다. 건너뜁니다.", m.name, m.start, free).At("겹치는지 확인")
			continue
		}
		if count == 2 {
			kit.Step("%s는 고를 수 있습니다. 고르고 나면 free는 얼마가 될까요?", m.name).At("겹치는지 확인").Ask(m.end)
			view.Mark(i)
		}
		view.Paint(i, kit.Green)
		view.Point("free", m.end)
		kit.Step("%d ≥ %d이므로 %s를 고릅니다. 이제 회의실은 %d에 빕니다.", m.start, free, m.name, m.end).At("고르기")
		count, free = count+1, m.end
	}
	kit.Step("회의 %d개를 골랐습니다.", count).At("답")
}}

// Work charts the search of every schedule beside sorting and one pass.
var Work = lesson.Figure{Name: "greedy-work", Title: "완전 탐색과 그리디의 연산 횟수", Draw: func(f *kit.Frame) {
	const most = 24
	count := f.Int("회의 수", 20, 2, most)
	chart := f.Growth("무작위 회의 N개", "N", kit.Span(1, count)).Log(f.Switch("로그 눈금", true))
	random, all := rand.New(rand.NewPCG(22, 0)), make(schedule, most)
	for i := range all {
		start := random.IntN(60)
		all[i] = meeting{start: start, end: start + 1 + random.IntN(6)}
	}
	chart.Add("완전 탐색", func(n int) { all[:n].best(nil) })
	chart.Add("그리디", func(n int) {
		free := 0
		for _, m := range all[:n].sorted(func(a, b meeting) int { kit.Count(1); return byEnd(a, b) }) {
			if kit.Count(1); m.start >= free {
				free = m.end
			}
		}
	})
}}

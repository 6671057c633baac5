package command

import (
	"strings"

	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

// A meter shows the progress of a check: on one line of a terminal, and in a
// log as a line for each quarter of the cases.
type meter struct {
	console console
	inPlace bool
}

func (m meter) show(p problem.Progress) {
	status := message.New("case %d of %d", "테스트 %d/%d", p.Passed+1, p.Total)
	if p.Shrinking {
		status = message.New("case %d of %d failed; shrinking it", "테스트 %d/%d 실패, 더 작은 반례를 찾는 중", p.Passed+1, p.Total)
	}
	switch {
	case m.inPlace:
		m.console.note("\r" + m.console.text(status))
	case p.Shrinking || p.Passed%(p.Total/4+1) == 0:
		m.console.note(m.console.text(status) + "\n")
	}
}

func (m meter) clear() {
	if m.inPlace {
		m.console.note("\r" + strings.Repeat(" ", 50) + "\r")
	}
}

package verdict

import (
	"context"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/judge/problem"
)

func TestProblemsOfOneNameKeepTheirOwnDrawings(t *testing.T) {
	spec := problem.Spec{Name: "twin", Input: []problem.Shape{problem.Int("n", 1, 9)}, Solution: func(n int) int { return n }}
	first, second := problem.New(spec), problem.New(spec)
	var drawn []string
	Illustrate(first, func(*trace.Handle, int) { drawn = append(drawn, "first") })
	Illustrate(second, func(*trace.Handle, int) { drawn = append(drawn, "second") })

	report := problem.Report{Verdict: problem.WrongAnswer, Reason: message.Plain("wrong"), Input: "1\n"}
	_, err := Figure(first, report, nil).Render(context.Background(), figure.Request{}, nil)
	if all := strings.Join(drawn, " "); err != nil || !strings.Contains(all, "first") || strings.Contains(all, "second") {
		t.Errorf("drew %q, %v", all, err)
	}
}

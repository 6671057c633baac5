package judge

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/judge/problem"
)

func TestJudgeExplainsHowARunEnded(t *testing.T) {
	p := find(t, "15990")
	// Each pretends something of a right program's run on count queries up to n.
	endsIf := func(ending run.Ending, when func(count, n int) bool) func(int, int, *run.Outcome) {
		return func(count, n int, o *run.Outcome) {
			if when(count, n) {
				o.Ending = ending
			}
		}
	}
	for _, c := range []struct {
		pretend       func(count, n int, o *run.Outcome)
		verdict       problem.Verdict
		input, remark string
	}{
		{func(int, int, *run.Outcome) {}, problem.Accepted, "", "<nil>"},
		{func(_, n int, o *run.Outcome) { o.Time = time.Duration(n) * 9 * time.Microsecond }, problem.Accepted, "", "took 0.90 s of the 1 s"},
		{func(_, _ int, o *run.Outcome) { o.Memory = 90 << 20 }, problem.Accepted, "", "used 90 MB, which is near"},
		{func(_, n int, o *run.Outcome) { o.Memory = int64(n) << 20 }, problem.MemoryLimit, "1\n127\n", "<nil>"},
		{endsIf(run.TimedOut, func(count, _ int) bool { return count > 1000 }), problem.Accepted, "", "With 10000 queries"},
		{endsIf(run.TimedOut, func(count, _ int) bool { return count > 100 }), problem.TimeLimit, "127\n1\n", "queries is the cause: 127 were too many"},
		{endsIf(run.TimedOut, func(_, n int) bool { return n > 30 }), problem.TimeLimit, "1\n127\n", "ran out at n = 127, and the largest that passed has n = 20"},
		{endsIf(run.TimedOut, func(_, n int) bool { return n == 10 }), problem.TimeLimit, "1\n10\n", "An input as large passed"},
		{endsIf(run.TimedOut, func(int, int) bool { return true }), problem.TimeLimit, "1\n1\n", "Not even the first"},
		{endsIf(run.Uncompiled, func(int, int) bool { return true }), problem.CompileError, "", "<nil>"},
		{endsIf(run.CannotJudge, func(_, n int) bool { return n > 5000 }), problem.Unjudged, "1\n100000\n", "<nil>"},
		{func(_, n int, o *run.Outcome) {
			o.Ending = map[int]run.Ending{2: run.CannotJudge, 4: run.Crashed}[n]
		}, problem.RuntimeError, "1\n4\n", "<nil>"},
	} {
		report, err := p.Judge(func(input string, _ int) (outcome run.Outcome, err error) {
			queries, _ := p.Arguments(input)
			largest := 0
			for _, query := range queries {
				largest = max(largest, query.(int))
			}
			var output strings.Builder
			err = p.Solve(&output, strings.NewReader(input))
			outcome.Output = output.String()
			c.pretend(len(queries), largest, &outcome)
			return outcome, err
		}, grading.Options{TimeLimit: time.Second, MemoryLimit: 100})
		if err != nil || report.Verdict != c.verdict || !strings.HasPrefix(report.Input, c.input) || (report.Input == "") != (c.input == "") ||
			!strings.Contains(fmt.Sprint(report.Remark), c.remark) || (report.Passed == report.Total) != (c.verdict == problem.Accepted) {
			t.Errorf("want %s on %q (%s), got %.400s, %v", c.verdict, c.input, c.remark, fmt.Sprintf("%+v", report), err)
		}
		if text, err := json.Marshal(report); err != nil || strings.Contains(string(text), "%!") || !strings.Contains(string(text), `"Reason":{"english":"`) {
			t.Errorf("as JSON: %.400s, %v", text, err)
		}
	}
}

func TestLimitsHaveTheLanguagesAllowance(t *testing.T) {
	for _, c := range []struct {
		problem  string
		language grading.Language
		want     string
	}{
		{"15992", grading.CPP, "time limit 0.25 s, memory limit 512 MB (this judge's own)"},
		{"1914", grading.Python, "time limit 20 s, memory limit 256 MB (this judge's own)"},
		{"1780", grading.Java, "time limit 5 s, memory limit 512 MB (this judge's own)"},
		{"23250", grading.Go, "time limit 3 s, memory limit 2048 MB (this judge's own)"},
		{"9095", grading.JavaScript, "time limit 1 s, memory limit 1024 MB (this judge's own)"},
	} {
		if got := find(t, c.problem).Task().Limits.For(c.language).Describe().Error(); got != c.want {
			t.Errorf("%s in %s: %s", c.problem, c.language, got)
		}
	}
}

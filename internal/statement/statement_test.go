package statement

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/judge/problem"
)

func TestEveryProblemOfTheBookIsStatedAndSolved(t *testing.T) {
	for _, p := range judge.Problems() {
		s, err := Of(p)
		if err != nil {
			t.Fatalf("%d: %v", p.Number, err)
		}
		for text, headings := range map[string][2]string{s.Statement: {"## 입력", "## 출력"}, s.English.Statement: {"## Input", "## Output"}} {
			if strings.Count(text, "## ") != 2 || !strings.Contains(text, headings[0]) || !strings.Contains(text, headings[1]) {
				t.Errorf("%d needs the sections %q: %q", p.Number, headings, text)
			}
		}
		if s.English.Statement == s.Statement || len(s.Samples) == 0 || len(s.Hints) < 2 || len(s.Hints) > 3 {
			t.Errorf("%d needs a statement in English, a sample and two or three hints: %+v", p.Number, s)
		}
		for _, file := range []string{"main.py", "main.cpp", "Main.java", "main.go"} {
			if _, err := os.Stat(fmt.Sprintf("../../solutions/%d/%s", p.Number, file)); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestSamplesAreComputedAndLimitsHaveTheirAllowance(t *testing.T) {
	p, _ := judge.Find("15990")
	s, _ := Of(p)
	if s.Title != "1, 2, 3 더하기 5" || s.Samples[0] != (Sample{"3\n2\n5\n9\n", "1\n4\n21\n"}) ||
		s.Limits[grading.CPP] != (Limit{1, 512}) || s.Limits[grading.Python].Seconds != 5 ||
		slices.ContainsFunc(s.Hints, func(hint string) bool { return strings.Contains(hint, "\n") }) {
		t.Errorf("%+v", s)
	}
}

func TestABareProblemHasEmptyListsNotNull(t *testing.T) {
	p := problem.New(problem.Spec{Name: "double", Input: []problem.Shape{problem.Int("n", 1, 9)}, Solution: func(n int) int { return 2 * n }})
	s, err := Of(p)
	if text, _ := json.Marshal(s); err != nil || strings.Contains(string(text), "null") {
		t.Errorf("%s, %v", text, err)
	}
}

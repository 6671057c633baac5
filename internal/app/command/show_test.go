package command

import (
	"strings"
	"testing"
)

func TestShowStatesWhatSolveAccepts(t *testing.T) {
	for _, c := range []struct {
		korean        bool
		problem, want string
	}{
		{false, "11729", "not tested:\n\n- n: from 1 to 30\n"},
		{false, "12100", "- N: from 1 to 32\n- board: 0 or a power of two from 2 to 1073741824\n"},
		{false, "9095", "- T: from 1 to 1000000\n- n: from 1 to 34\n"},
		{true, "9251", "- a의 길이: 1 이상 10000 이하\n- b의 길이: 1 이상 10000 이하\n"},
	} {
		if got := algonote(c.korean, "", "show", c.problem).stdout; !strings.Contains(got, c.want) {
			t.Errorf("%s lacks %q:\n%s", c.problem, c.want, got)
		}
	}
	if got := algonote(false, "", "show", "1914").stdout; strings.Contains(got, "`solve`") {
		t.Errorf("1914 is read as it is tested:\n%s", got)
	}
}

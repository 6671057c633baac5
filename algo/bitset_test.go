package algo

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// hasByHistory looks back for the last command that settles x, and counts the toggles since.
func hasByHistory(history []SetCommand, x int) bool {
	toggled := false
	for _, c := range slices.Backward(history) {
		switch {
		case c.Name == "all", c == SetCommand{"add", x}:
			return !toggled
		case c.Name == "empty", c == SetCommand{"remove", x}:
			return toggled
		case c == SetCommand{"toggle", x}:
			toggled = !toggled
		}
	}
	return toggled
}

func TestSetChecksAgreesWithLookingBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	names := append(slices.Repeat([]string{"add", "remove", "toggle", "check"}, 8), "all", "empty")
	var commands []SetCommand
	var want []bool
	for range 20_000 {
		c := SetCommand{names[random.IntN(len(names))], 1 + random.IntN(20)}
		if c.Name == "check" {
			want = append(want, hasByHistory(commands, c.X))
		}
		commands = append(commands, c)
	}
	if got, err := SetChecks(commands); err != nil || !slices.Equal(got, want) {
		t.Errorf("the answers differ; %v", err)
	}
	for _, c := range []SetCommand{{"add", 0}, {"check", 21}, {"pop", 1}} {
		if _, err := SetChecks([]SetCommand{c}); err == nil {
			t.Errorf("no error for %v", c)
		}
	}
}

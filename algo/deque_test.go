package algo

import (
	"slices"
	"testing"
)

func TestReverseAndDropAgreesWithReallyReversing(t *testing.T) {
	var extend func(commands string, values, want []int, wantOK bool)
	extend = func(commands string, values, want []int, wantOK bool) {
		if got, ok, err := ReverseAndDrop(commands, values); err != nil || ok != wantOK || !slices.Equal(got, want) {
			t.Fatalf("%s on %v: %v, %v, %v", commands, values, got, ok, err)
		}
		if len(commands) < 8 {
			reversed := slices.Clone(want)
			slices.Reverse(reversed)
			extend(commands+"R", values, reversed, wantOK)
			extend(commands+"D", values, want[min(1, len(want)):], len(want) > 0)
		}
	}
	for n := range 6 {
		values := []int{1, 2, 3, 4, 5}[:n]
		extend("", values, slices.Clone(values), true)
	}
	if _, _, err := ReverseAndDrop("RX", nil); err == nil {
		t.Error("no error for the command X")
	}
}

package format

import (
	"strings"
	"testing"
)

func TestCommandsThatShareAColumnReachTheirOwnLimits(t *testing.T) {
	layout, err := Compose([]Shape{Int("N", 3, 3), Commands("N",
		Command{Name: "undo", Fields: []Field{Int("x", 1, "N * 100")}},
		Command{Name: "push", Fields: []Field{Int("x", 1, 9)}})})
	if err != nil {
		t.Fatal(err)
	}
	q, err := layout.Read(strings.NewReader("3\nundo 1\nundo 300\npush 9\n"))
	if err != nil {
		t.Fatal(err)
	}
	reach := layout.NewReach()
	reach.Add(q)
	if got := reach.spans[measure{of: aValue, name: "x"}].high; got != 9 {
		t.Errorf("push reaches %d", got)
	}
}

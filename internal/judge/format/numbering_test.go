package format

import "testing"

func TestNumberingTellsThingsApartWhenHashesCollide(t *testing.T) {
	var n numbering
	for range 2 {
		for thing := range 100 {
			if got := n.of(^uint64(thing%7), n.count, func(earlier int) bool { return earlier == thing }); got != thing {
				t.Fatalf("thing %d got the number %d", thing, got)
			}
		}
	}
}

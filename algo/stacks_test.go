package algo

import (
	"slices"
	"strings"
	"testing"
)

func deletedRepeatedly(text, part string) string {
	for strings.Contains(text, part) {
		text = strings.ReplaceAll(text, part, "")
	}
	return text
}

func TestBracketsMatchAgreesWithDeletingPairs(t *testing.T) {
	for texts := []string{""}; len(texts[0]) <= 10; texts = append(texts[1:], texts[0]+"(", texts[0]+")") {
		if got, err := BracketsMatch(texts[0]); err != nil || got != (deletedRepeatedly(texts[0], "()") == "") {
			t.Fatalf("%q: %v, %v", texts[0], got, err)
		}
	}
}

func TestAfterExplosionsAgreesWithDeletingRepeatedly(t *testing.T) {
	for texts := []string{""}; len(texts[0]) <= 7; texts = append(texts[1:], texts[0]+"a", texts[0]+"b", texts[0]+"c") {
		for _, bomb := range []string{"a", "ab", "cab"} {
			if got, err := AfterExplosions(texts[0], bomb); err != nil || got != deletedRepeatedly(texts[0], bomb) {
				t.Fatalf("%q less %q: %q, %v", texts[0], bomb, got, err)
			}
		}
	}
}

func TestPrintingTurnAgreesWithRunningTheQueue(t *testing.T) {
	random := seededRandom(1)
	for range 300 {
		priorities := shortListOfValues(random, 8, 1, 4)
		var queue []int
		for job := range priorities {
			queue = append(queue, job)
		}
		for turn := 1; len(queue) > 0; queue = queue[1:] {
			if slices.ContainsFunc(queue, func(job int) bool { return priorities[job] > priorities[queue[0]] }) {
				queue = append(queue, queue[0])
			} else if got, err := PrintingTurn(queue[0], priorities); err != nil || got != turn {
				t.Fatalf("job %d of %v: %d, %v; want %d", queue[0], priorities, got, err, turn)
			} else {
				turn++
			}
		}
	}
}

func TestNearestTallerOnLeftAgreesWithLookingAtEach(t *testing.T) {
	random := seededRandom(1)
	for range 500 {
		heights := shortListOfValues(random, 10, 1, 8)
		want := make([]int, len(heights))
		for i := range heights {
			for j := range i {
				if heights[j] > heights[i] {
					want[i] = j + 1
				}
			}
		}
		if got := NearestTallerOnLeft(heights); !slices.Equal(got, want) {
			t.Fatalf("%v: %v, want %v", heights, got, want)
		}
	}
}

func TestStacksRefuseBadArguments(t *testing.T) {
	wantRefusals(t, refusalOf(BracketsMatch("[]")), refusalOf(PrintingTurn(0, nil)), refusalOf(AfterExplosions("a", "")), refusalOf(AfterExplosions("a", "aba")))
}

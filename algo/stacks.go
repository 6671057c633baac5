package algo

import (
	"fmt"
	"slices"
	"strings"
)

// BracketsMatch reports whether a text of ( and ) is properly nested. The
// complexity is O(text).
func BracketsMatch(text string) (bool, error) {
	open, fewest := 0, 0
	for _, bracket := range text {
		switch bracket {
		case '(':
			open++
		case ')':
			open--
		default:
			return false, fmt.Errorf("algo: a bracket is %q, want ( or )", bracket)
		}
		fewest = min(fewest, open)
	}
	return open == 0 && fewest == 0, nil
}

// PrintingTurn returns the turn, from 1, on which the job at a position, from 0,
// is printed. The job at the front goes to the back while any other has a higher
// priority. The complexity is O(jobs²).
func PrintingTurn(position int, priorities []int) (int, error) {
	if err := inRange("the position", position, 0, len(priorities)-1); err != nil {
		return 0, err
	}
	// The jobs keep their order round a ring, so it is enough to move the front.
	front := 0
	isPrinted := make([]bool, len(priorities))
	falling := slices.Sorted(slices.Values(priorities))
	slices.Reverse(falling)
	for turn := 1; ; turn++ {
		for isPrinted[front] || priorities[front] != falling[turn-1] {
			front = (front + 1) % len(priorities)
		}
		if isPrinted[front] = true; front == position {
			return turn, nil
		}
	}
}

// AfterExplosions deletes bomb from text until it no longer occurs. No byte stands
// twice in bomb, so the order of deleting does not matter. The complexity is
// O(text × bomb).
func AfterExplosions(text, bomb string) (string, error) {
	isValid := bomb != ""
	for i := 0; isValid && i < len(bomb); i++ {
		isValid = strings.IndexByte(bomb, bomb[i]) == i
	}
	if !isValid {
		return "", fmt.Errorf("algo: the bomb is %q, want one or more different bytes", bomb)
	}
	stack, last := make([]byte, 0, len(text)), bomb[len(bomb)-1]
	for _, letter := range []byte(text) {
		stack = append(stack, letter)
		if below := len(stack) - len(bomb); letter == last && below >= 0 && string(stack[below:]) == bomb {
			stack = stack[:below]
		}
	}
	return string(stack), nil
}

// NearestTallerOnLeft returns, for each height, the position from 1 of the nearest
// greater one before it, or 0 if there is none. The complexity is O(heights).
func NearestTallerOnLeft(heights []int) []int {
	nearest := make([]int, len(heights))
	for i, height := range heights {
		// The answers so far link the stack: under each position lies its answer.
		top := i
		for top > 0 && heights[top-1] <= height {
			top = nearest[top-1]
		}
		nearest[i] = top
	}
	return nearest
}

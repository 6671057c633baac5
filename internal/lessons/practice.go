package lessons

import "github.com/algonote/algonote/internal/app/practice"

// Ladder returns the inputs that a reader's calls are counted on, or nil if the
// problem's lesson names none.
func Ladder(number int) *practice.Ladder {
	for _, ladders := range allLadders() {
		if ladder, found := ladders[number]; found {
			return ladder
		}
	}
	return nil
}

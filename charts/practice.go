package charts

import (
	"github.com/algonote/algonote/internal/app/practice"
	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/kit"
)

// Practice is [kit.Practice] for the problem with the given number or name: one
// of the book's, or one that an earlier cell has made.
func Practice(problem string) {
	if p, err := judge.Find(problem); err == nil && p.Number == 0 {
		kit.Practice(p)
	} else {
		practice.Show(p, err)
	}
}

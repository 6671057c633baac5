package charts

import (
	"github.com/algonote/algonote/lessons/choosing"
)

// ChoosingLimits charts brute force beside a table on one problem, for up to 20
// weights of at most 10,000.
func ChoosingLimits(count, largest int) { choosing.Limits(count, largest).Show() }

// ChoosingQuestion answers the reader's choice of method for a question of the
// chapter, from 1 to 8.
func ChoosingQuestion(number int) { choosing.Question(number).Show() }

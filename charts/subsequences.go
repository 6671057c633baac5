package charts

import (
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/lessons/subsequences"
)

// LISPuzzle shows a sequence from which the reader picks an increasing subsequence.
func LISPuzzle() { parts.Show(subsequences.Puzzle) }

// LISPlayer fills the table of increasing subsequences, and traces a longest one back.
func LISPlayer() { parts.Show(subsequences.IncreasingPlayer) }

// LISTails steps through the O(n log n) method for the longest increasing subsequence.
func LISTails() { parts.Show(subsequences.TailsPlayer) }

// LCSPlayer fills the table of common subsequences, and traces a longest one back.
func LCSPlayer() { parts.Show(subsequences.CommonPlayer) }

// SubsequencesWork charts the comparisons of brute force and of both tables.
func SubsequencesWork() { parts.Show(subsequences.Work) }

package charts

import (
	"github.com/algonote/algonote/lessons/subsequences"
)

// LISPuzzle shows a sequence from which the reader picks an increasing subsequence.
func LISPuzzle() { subsequences.Puzzle.Show() }

// LISPlayer fills the table of increasing subsequences, and traces a longest one back.
func LISPlayer() { subsequences.IncreasingPlayer.Show() }

// LISTails steps through the O(n log n) method for the longest increasing subsequence.
func LISTails() { subsequences.TailsPlayer.Show() }

// LCSPlayer fills the table of common subsequences, and traces a longest one back.
func LCSPlayer() { subsequences.CommonPlayer.Show() }

// SubsequencesWork charts the comparisons of brute force and of both tables.
func SubsequencesWork() { subsequences.Work.Show() }

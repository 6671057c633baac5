package charts

import (
	bestvalue "github.com/algonote/algonote/lessons/best-value"
)

// StairsPuzzle lets the reader choose which stairs to step on, and scores the climb.
func StairsPuzzle() { bestvalue.StairsPuzzle.Show() }

// StairsPlayer fills the table of best scores, and traces the best climb back.
func StairsPlayer() { bestvalue.StairsPlayer.Show() }

// ToOneGreedy sets the greedy way from n to 1 beside a shortest one, for n up to 1,000.
func ToOneGreedy(n int) { bestvalue.ToOneGreedy.With("N", n).Show() }

// ToOneCalls shows the calls that try every way from n to 1, for n up to 16.
func ToOneCalls(n int) { bestvalue.ToOneCalls.With("N", n).Show() }

// ToOnePlayer fills the table of fewest steps up to n, from 2 to 40, and traces the way back.
func ToOnePlayer(n int) { bestvalue.ToOnePlayer.With("N", n).Show() }

// BestValueWork charts the work of brute force and of the table, on both problems.
func BestValueWork() { bestvalue.Work.Show() }

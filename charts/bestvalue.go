package charts

import (
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/lessons/bestvalue"
)

// StairsPuzzle lets the reader choose which stairs to step on, and scores the climb.
func StairsPuzzle() { parts.Show(bestvalue.StairsPuzzle) }

// StairsPlayer fills the table of best scores, and traces the best climb back.
func StairsPlayer() { parts.Show(bestvalue.StairsPlayer) }

// ToOneGreedy sets the greedy way from n to 1 beside a shortest one, for n up to 1,000.
func ToOneGreedy(n int) { parts.Show(bestvalue.ToOneGreedy, "_N", n) }

// ToOneCalls shows the calls that try every way from n to 1, for n up to 16.
func ToOneCalls(n int) { parts.Show(bestvalue.ToOneCalls, "_N", n) }

// ToOnePlayer fills the table of fewest steps up to n, from 2 to 40, and traces the way back.
func ToOnePlayer(n int) { parts.Show(bestvalue.ToOnePlayer, "_N", n) }

// BestValueWork charts the work of brute force and of the table, on both problems.
func BestValueWork() { parts.Show(bestvalue.Work) }

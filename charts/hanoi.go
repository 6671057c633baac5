package charts

import (
	"github.com/algonote/algonote/lessons/hanoi"
)

// HanoiIdea shows the three steps that move n discs, for n from 2 to 10.
func HanoiIdea(n int) { hanoi.Idea.With(hanoi.Discs, n).Show() }

// HanoiPlayer steps through the recursion for n discs, up to 30.
func HanoiPlayer(n int) { hanoi.Player.With(hanoi.Discs, n).At(1).Show() }

// HanoiTree shows the call tree for n discs, up to 9, in either form.
func HanoiTree(n int) { hanoi.Tree.With(hanoi.Discs, n).Show() }

// HanoiCalls charts the calls of both forms from 1 to n discs, up to 20.
func HanoiCalls(n int) { hanoi.Calls.With(hanoi.Discs, n).Show() }

// HanoiRuler charts which disc each move takes, for n up to 7, beside the move's number in binary.
func HanoiRuler(n int) { hanoi.Ruler.With(hanoi.Discs, n).Show() }

// HanoiPuzzle lets the reader move n discs by hand, up to 8, and says at which
// move the shortest solution was lost.
func HanoiPuzzle(n int) { hanoi.Puzzle.With(hanoi.Discs, n).Show() }

package charts

import (
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/lessons/hanoi"
)

// HanoiIdea shows the three steps that move n discs, for n from 2 to 10.
func HanoiIdea(n int) { parts.Show(hanoi.Idea, "n", n) }

// HanoiPlayer steps through the recursion for n discs, up to 30.
func HanoiPlayer(n int) { parts.Show(hanoi.Player, "n", n, "step", 1) }

// HanoiTree shows the call tree for n discs, up to 9, in either form.
func HanoiTree(n int) { parts.Show(hanoi.Tree, "n", n) }

// HanoiCalls charts the calls of both forms from 1 to n discs, up to 20.
func HanoiCalls(n int) { parts.Show(hanoi.Calls, "n", n) }

// HanoiRuler charts which disc each move takes, for n up to 7, beside the move's number in binary.
func HanoiRuler(n int) { parts.Show(hanoi.Ruler, "n", n) }

// HanoiPuzzle lets the reader move n discs by hand, up to 8, and says at which
// move the shortest solution was lost.
func HanoiPuzzle(n int) { parts.Show(hanoi.Puzzle, "n", n) }

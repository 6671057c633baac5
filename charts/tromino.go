package charts

import (
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/lessons/tromino"
)

// TrominoTiling shows the tiling of a floor of side 2^k, for k up to 7, with the
// hole at (x, y). In every figure of a floor, a click moves the hole.
func TrominoTiling(k, x, y int) { parts.Show(tromino.Tiling, "k", k, "x", x, "y", y) }

// TrominoSplit shows how centre tiles make smaller problems, level by level, for k up to 5.
func TrominoSplit(k, x, y int) { parts.Show(tromino.Split, "k", k, "x", x, "y", y) }

// TrominoPlayer steps through the recursion, for k up to 6.
func TrominoPlayer(k, x, y int) { parts.Show(tromino.Player, "k", k, "x", x, "y", y, "step", 2) }

// TrominoTree shows the call tree, for k up to 6.
func TrominoTree(k, x, y int) { parts.Show(tromino.Tree, "k", k, "x", x, "y", y) }

// TrominoCalls charts calls and cells from 1 to k, up to 9.
func TrominoCalls(k int) { parts.Show(tromino.Calls, "k", k) }

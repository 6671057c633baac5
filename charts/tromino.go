package charts

import (
	"github.com/algonote/algonote/lessons/tromino"
)

// TrominoTiling shows the tiling of a floor of side 2^k, for k up to 7, with the
// hole at (x, y). In every figure of a floor, a click moves the hole.
func TrominoTiling(k, x, y int) { tromino.WithFloor(tromino.Tiling, k, x, y).Show() }

// TrominoSplit shows how centre tiles make smaller problems, level by level, for k up to 5.
func TrominoSplit(k, x, y int) { tromino.WithFloor(tromino.Split, k, x, y).Show() }

// TrominoPlayer steps through the recursion, for k up to 6.
func TrominoPlayer(k, x, y int) { tromino.WithFloor(tromino.Player, k, x, y).At(2).Show() }

// TrominoTree shows the call tree, for k up to 6.
func TrominoTree(k, x, y int) { tromino.WithFloor(tromino.Tree, k, x, y).Show() }

// TrominoCalls charts calls and cells from 1 to k, up to 9.
func TrominoCalls(k int) { tromino.Calls.With("크기 k", k).Show() }

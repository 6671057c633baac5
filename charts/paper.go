package charts

import (
	"github.com/algonote/algonote/kit/board"
	"github.com/algonote/algonote/lessons/paper"
)

// PaperCuts shows a sheet that the reader paints, cut into its pieces. In every
// figure of paper, the sheet's side is a power of two up to 128.
func PaperCuts(sheet [][]int) { board.With(paper.Cuts, sheet).Show() }

// PaperOrders numbers the pieces of a sheet in the call order of both taught methods.
func PaperOrders(sheet [][]int) { board.With(paper.Orders, sheet).Show() }

// PaperPlayer steps through the recursion on a sheet.
func PaperPlayer(sheet [][]int) { board.With(paper.Player, sheet).At(1).Show() }

// PaperTree shows the call tree of a sheet.
func PaperTree(sheet [][]int) { board.With(paper.Tree, sheet).Show() }

// PaperCalls charts calls and cells read against the side, for the best sheet,
// the worst, and the given one enlarged.
func PaperCalls(sheet [][]int) { board.With(paper.Calls, sheet).Show() }

// PaperReads shows how often each method reads each cell of a sheet.
func PaperReads(sheet [][]int) { board.With(paper.Reads, sheet).Show() }

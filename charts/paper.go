package charts

import (
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/lessons/paper"
)

// PaperCuts shows a sheet that the reader paints, cut into its pieces. In every
// figure of paper, the sheet's side is a power of two up to 128.
func PaperCuts(sheet [][]int) { parts.Show(paper.Cuts, "input", parts.GridText(sheet)) }

// PaperOrders numbers the pieces of a sheet in the call order of both taught methods.
func PaperOrders(sheet [][]int) { parts.Show(paper.Orders, "input", parts.GridText(sheet)) }

// PaperPlayer steps through the recursion on a sheet.
func PaperPlayer(sheet [][]int) { parts.Show(paper.Player, "input", parts.GridText(sheet), "step", 1) }

// PaperTree shows the call tree of a sheet.
func PaperTree(sheet [][]int) { parts.Show(paper.Tree, "input", parts.GridText(sheet)) }

// PaperCalls charts calls and cells read against the side, for the best sheet,
// the worst, and the given one enlarged.
func PaperCalls(sheet [][]int) { parts.Show(paper.Calls, "input", parts.GridText(sheet)) }

// PaperReads shows how often each method reads each cell of a sheet.
func PaperReads(sheet [][]int) { parts.Show(paper.Reads, "input", parts.GridText(sheet)) }

package charts

import "github.com/algonote/algonote/lessons/trees"

// TreeHang hangs one tree from whichever node the reader chooses.
func TreeHang() { trees.Hang.Show() }

// TreeParents finds each node's parent by a search from the root.
func TreeParents() { trees.Parents.Show() }

// TreeWalk walks a binary tree once, and writes its three orders.
func TreeWalk() { trees.Walk.Show() }

// TreeDiameter joins the two longest branches at each node, children first.
func TreeDiameter() { trees.Diameter.Show() }

// TreeWork charts the edges followed from every start beside those of one pass.
func TreeWork() { trees.Work.Show() }

package charts

import prefixsums "github.com/algonote/algonote/lessons/prefix-sums"

// PrefixRibbon shows the sum of a range that the reader drags as the difference of two lengths.
func PrefixRibbon() { prefixsums.Ribbon.Show() }

// PrefixRectangle shows how often each cell is counted by the four terms of a rectangle's sum.
func PrefixRectangle() { prefixsums.Rectangle.Show() }

// PrefixDifference marks the ends of each order, and then adds the marks up.
func PrefixDifference() { prefixsums.Difference.Show() }

// PrefixWindow moves two pointers, and strikes out the ranges that each move rules out.
func PrefixWindow() { prefixsums.Window.Show() }

// PrefixWork charts the additions of both methods beside those of adding afresh.
func PrefixWork() { prefixsums.Work.Show() }

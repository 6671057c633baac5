// Cell is a notebook's cell that shows one figure.
package main

import "github.com/algonote/algonote/charts"

func main() { charts.KnapsackPuzzle() }

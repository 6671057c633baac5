package charts

import (
	"github.com/algonote/algonote/lessons/knapsack"
)

// KnapsackPuzzle lets the reader pack the bag by hand, and says how far the best is.
func KnapsackPuzzle() { knapsack.Puzzle.Show() }

// KnapsackGreedy sets the bags of three greedy rules beside the best one.
func KnapsackGreedy() { knapsack.Greedy.Show() }

// KnapsackPlayer fills the table of items by capacities.
func KnapsackPlayer() { knapsack.Player.Show() }

// KnapsackTrace traces the chosen items back through the finished table.
func KnapsackTrace() { knapsack.Trace.Show() }

// KnapsackRow overwrites a single row, in either direction.
func KnapsackRow() { knapsack.Row.Show() }

// KnapsackWork charts the work of brute force and of the table against the number of items.
func KnapsackWork() { knapsack.Work.Show() }

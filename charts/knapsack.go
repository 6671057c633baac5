package charts

import (
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/lessons/knapsack"
)

// KnapsackPuzzle lets the reader pack the bag by hand, and says how far the best is.
func KnapsackPuzzle() { parts.Show(knapsack.Puzzle) }

// KnapsackGreedy sets the bags of three greedy rules beside the best one.
func KnapsackGreedy() { parts.Show(knapsack.Greedy) }

// KnapsackPlayer fills the table of items by capacities.
func KnapsackPlayer() { parts.Show(knapsack.Player) }

// KnapsackTrace traces the chosen items back through the finished table.
func KnapsackTrace() { parts.Show(knapsack.Trace) }

// KnapsackRow overwrites a single row, in either direction.
func KnapsackRow() { parts.Show(knapsack.Row) }

// KnapsackWork charts the work of brute force and of the table against the number of items.
func KnapsackWork() { parts.Show(knapsack.Work) }

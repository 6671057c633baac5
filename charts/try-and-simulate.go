package charts

import tryandsimulate "github.com/algonote/algonote/lessons/try-and-simulate"

// LabPuzzle lets the reader place three walls against a virus.
func LabPuzzle() { tryandsimulate.LabPuzzle.Show() }

// LabScores charts how well every three walls do, in a laboratory that the reader paints.
func LabScores() { tryandsimulate.LabScores.Show() }

// LabPlayer tries every three walls in a small laboratory.
func LabPlayer() { tryandsimulate.LabPlayer.Show() }

// LabWork charts the work of trying permutations of walls, and combinations.
func LabWork() { tryandsimulate.LabWork.Show() }

// SharkPlayer follows the baby shark, with the search for each meal.
func SharkPlayer() { tryandsimulate.SharkPlayer.Show() }

// SharkTies sets the order of a queue beside the order that breaks the shark's ties.
func SharkTies() { tryandsimulate.SharkTies.Show() }

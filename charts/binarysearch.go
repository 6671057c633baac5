package charts

import (
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/lessons/binarysearch"
)

// SawPuzzle shows trees, and a saw whose height the reader sets.
func SawPuzzle() { parts.Show(binarysearch.Saw) }

// SawYield charts the wood that each height of the saw gives.
func SawYield() { parts.Show(binarysearch.Yield) }

// SawPlayer steps through the binary search for the saw's height.
func SawPlayer() { parts.Show(binarysearch.SawPlayer) }

// BinarySearchPlayer steps through the search for a number in a sorted array.
func BinarySearchPlayer() { parts.Show(binarysearch.Player) }

// BinarySearchWork charts the candidates that a scan and a binary search look at.
func BinarySearchWork() { parts.Show(binarysearch.Work) }

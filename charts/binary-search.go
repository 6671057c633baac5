package charts

import (
	binarysearch "github.com/algonote/algonote/lessons/binary-search"
)

// SawPuzzle shows trees, and a saw whose height the reader sets.
func SawPuzzle() { binarysearch.Saw.Show() }

// SawYield charts the wood that each height of the saw gives.
func SawYield() { binarysearch.Yield.Show() }

// SawPlayer steps through the binary search for the saw's height.
func SawPlayer() { binarysearch.SawPlayer.Show() }

// BinarySearchPlayer steps through the search for a number in a sorted array.
func BinarySearchPlayer() { binarysearch.Player.Show() }

// BinarySearchWork charts the candidates that a scan and a binary search look at.
func BinarySearchWork() { binarysearch.Work.Show() }

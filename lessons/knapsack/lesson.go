// Package knapsack holds the figures of the lesson on the knapsack.
package knapsack

import "github.com/algonote/algonote/internal/lessons/parts"

// Figures lists the figures for the engine.
func Figures() []parts.Figure { return []parts.Figure{Puzzle, Greedy, Player, Trace, Row, Work} }

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any { return map[int]any{12865: drawBags, 2293: drawPayments} }

package charts

import (
	stacksqueues "github.com/algonote/algonote/lessons/stacks-queues"
)

// StackBrackets draws brackets as a mountain range, and lets the reader flip them.
func StackBrackets() { stacksqueues.Brackets.Show() }

// StackSignal lets the reader aim signals at towers, and find those that are hidden.
func StackSignal() { stacksqueues.Signal.Show() }

// StackTowerPlayer finds each tower's receiver with a stack.
func StackTowerPlayer() { stacksqueues.TowerPlayer.Show() }

// StackTowerWork charts the comparisons of looking left and of the stack.
func StackTowerWork() { stacksqueues.TowerWork.Show() }

// QueuePrinter runs the printer's queue.
func QueuePrinter() { stacksqueues.Printer.Show() }

// StackExplosion deletes a bomb from a text with a stack.
func StackExplosion() { stacksqueues.Explosion.Show() }

package charts

import (
	"github.com/algonote/algonote/lessons/greedy"
)

// GreedyLine lets the reader swap neighbours in the line at a cash machine.
func GreedyLine() { greedy.Line.Show() }

// GreedyKeys sorts report cards by more and more keys, and shows who is still tied.
func GreedyKeys() { greedy.Keys.Show() }

// GreedyRules picks meetings by one of three rules, and compares that with the best.
func GreedyRules() { greedy.Rules.Show() }

// GreedyExchange turns the reader's own schedule into the greedy one, a meeting at a time.
func GreedyExchange() { greedy.Exchange.Show() }

// GreedyPlayer picks meetings by their ends, as the model solutions do.
func GreedyPlayer() { greedy.Player.Show() }

// GreedyWork charts the work of trying every schedule and of the greedy method.
func GreedyWork() { greedy.Work.Show() }

package notebook

import "github.com/algonote/algonote/internal/figure"

// The engine has no cell to display in, and is smaller without GoNB.

func display(string, string) {}

// Serve does nothing in the engine.
func Serve(figure.Figure) {}

//go:build !kernel

package notebook

import "github.com/algonote/algonote/internal/view/figure"

// The program that GoNB's cell builds of itself has nowhere to display, and is
// smaller without the means.

// IsKernel is false here.
const IsKernel = false

// Show does nothing here.
func Show(figure.Figure, figure.Params) {}

// ShowOwn answers for the figure.
func ShowOwn(fig figure.Figure) { serveOwn(fig) }

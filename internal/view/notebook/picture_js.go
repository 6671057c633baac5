//go:build !kernel

package notebook

import "github.com/algonote/algonote/internal/view/figure"

// staticPicture is of no use where scripts run.
func staticPicture(figure.View) string { return "" }

package notebook

import "github.com/algonote/algonote/internal/figure"

// staticPicture is of no use where scripts run.
func staticPicture(figure.View) string { return "" }

//go:build !js || kernel

package notebook

import (
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/picture"
)

func staticPicture(view figure.View) string { return picture.Image(view) }

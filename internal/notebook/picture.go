//go:build !js

package notebook

import (
	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/picture"
)

func staticPicture(view figure.View) string { return picture.Image(view) }

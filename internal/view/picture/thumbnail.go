package picture

import (
	"encoding/base64"

	"github.com/algonote/algonote/internal/view/figure"
)

// Thumbnail draws one panel, without its title, in the middle of a picture of
// the given size. It returns the picture as an address.
func Thumbnail(panel figure.Panel, width, height float64) string {
	const usualRoom = 360
	body := drawingOf(panel)
	room := float64(max(usualRoom, body.least))
	if scene := panel.Scene; scene != nil {
		room = float64(max(scene.Pixels, scene.Width+4))
	}
	tall := body.draw(newCanvas(), room)
	scale := min((width-2*margin)/room, (height-2*margin)/tall)
	c := newCanvas()
	c.within((width-room*scale)/2, (height-tall*scale)/2, scale, func() { body.draw(c, room) })
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(c.document(width, height)))
}

package picture

import (
	"cmp"
	"slices"

	"github.com/algonote/algonote/internal/view/figure"
)

// A scene that scrolls on a screen shrinks to this share of its size, and is then cut.
const leastScale = 0.55

func sceneDrawing(scene *figure.Scene) drawing {
	pixels := cmp.Or(scene.Pixels, scene.Width+4)
	least := 0
	if scene.Scroll {
		least = pixels * 4 / 5
	}
	return drawing{least: least, centred: true, draw: func(c *canvas, room float64) float64 {
		// As in web/figure/scene.js, two units around it hold the outer strokes.
		width, height := float64(scene.Width+4), float64(scene.Height+4)
		if scene.Scroll && room < leastScale*float64(pixels) {
			return drawCut(c, scene, room, leastScale*float64(pixels)/width)
		}
		scale := min(room, float64(pixels)) / width
		c.within((room-width*scale)/2+2*scale, 2*scale, scale, func() { drawShapes(c, scene.Shapes, scale) })
		return height * scale
	}}
}

// drawCut shows the strip that does not scroll, and beside it what is near the focus.
func drawCut(c *canvas, scene *figure.Scene, room, scale float64) float64 {
	shown, height := whole(room/scale)-4, float64(scene.Height+4)
	frozen, shift := min(scene.Frozen, shown/2), 0
	if i := slices.IndexFunc(scene.Shapes, func(s figure.Shape) bool { return s.Focus }); i >= 0 {
		shift = max(0, min(scene.Width-shown, scene.Shapes[i].X-(shown+frozen)/2))
	}
	strip := func(from, to, shift int) {
		inside := slices.DeleteFunc(slices.Clone(scene.Shapes), func(s figure.Shape) bool { return s.Path == "" && (s.X+s.W < from || s.X > to) })
		c.within(float64(2-shift)*scale, 2*scale, scale, func() {
			c.cropped(float64(from), -2, float64(to-from), height, func() { drawShapes(c, inside, scale) })
		})
	}
	strip(-2, frozen, 0)
	strip(frozen+shift, shown+shift+2, shift)
	return height*scale + note(c, height*scale, room, "너무 넓어서 일부만 그렸습니다.")
}

func drawShapes(c *canvas, shapes []figure.Shape, scale float64) {
	for _, s := range shapes {
		// A stroke is as wide in pixels at any scale.
		p := paint{fill: colour(s.Fill), stroke: colour(s.Stroke), line: cmp.Or(s.Line, 1) / scale, square: s.Path != ""}
		if s.Dashed {
			p.dashes = decimal(5/scale, 100) + " " + decimal(3/scale, 100)
		}
		if s.Path != "" {
			c.path(p, s.Path)
			continue
		}
		x, y, width, height := float64(s.X), float64(s.Y), float64(s.W), float64(s.H)
		if p.fill != "" || p.stroke != "" {
			c.box(p, x, y, width, height, float64(s.Round))
		}
		f := font{size: cmp.Or(s.Size, 14), bold: s.Bold, colour: cmp.Or(colour(s.Ink), colour(figure.Ink)), anchor: middle}
		c.text(f, x+width/2, y+height/2, s.Text)
	}
}

package scene

import (
	"fmt"
	"math"

	"github.com/algonote/algonote/internal/view/figure"
)

// Every product in this package that is then added to is first converted to
// float64. That keeps a processor from fusing the two, which could round a place
// differently than the browser does.

type point struct{ x, y float64 }

func (p point) plus(q point) point       { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point      { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point    { return point{float64(p.x * k), float64(p.y * k)} }
func (p point) dot(q point) float64      { return float64(p.x*q.x) + float64(p.y*q.y) }
func (p point) cross(q point) float64    { return float64(p.x*q.y) - float64(p.y*q.x) }
func (p point) length() float64          { return math.Sqrt(p.dot(p)) }
func (p point) distance(q point) float64 { return p.minus(q).length() }
func (p point) rounded() point           { return point{math.Round(p.x), math.Round(p.y)} }
func (p point) String() string           { return fmt.Sprint(tenths(p.x), tenths(p.y)) }

func tenths(v float64) float64 { return float64(int(math.Round(v*10))) / 10 }

// between is the given share of the way from p to q.
func (p point) between(q point, share float64) point { return p.plus(q.minus(p).times(share)) }

func (p point) toward(q point, length float64) point {
	return p.between(q, length/max(p.distance(q), 1e-9))
}

// aside moves p at a right angle to the way from a to b.
func (p point) aside(a, b point, length float64) point {
	return p.toward(point{p.x + a.y - b.y, p.y + b.x - a.x}, length)
}

// offLine is the distance from p to the line between a and b, or enough if p is
// further or is not beside the line.
func (p point) offLine(a, b point, enough float64) float64 {
	way, off := b.minus(a), p.minus(a)
	along, across, square := way.dot(off), way.cross(off), way.dot(way)
	if along <= 0 || along >= square || across*across >= enough*enough*square {
		return enough
	}
	return math.Abs(across) / math.Sqrt(square)
}

// crosses reports whether the line from a to b crosses that from c to d.
func crosses(a, b, c, d point) bool {
	parts := func(a, b, c, d point) bool { return b.minus(a).cross(c.minus(a))*b.minus(a).cross(d.minus(a)) < 0 }
	return parts(a, b, c, d) && parts(c, d, a, b)
}

// around is the ith of count points on a circle of radius 1, clockwise from the left.
func around(i, count int) point {
	sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
	return point{-cos, -sin}.times(1024).rounded().times(1.0 / 1024)
}

// A box has rounded corners.
type box struct {
	centre, half point
	round        float64
}

// boxAround is the least box that holds the points.
func boxAround(points ...point) box {
	low, high := points[0], points[0]
	for _, p := range points {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	return box{centre: low.between(high, 0.5), half: high.minus(low).times(0.5)}
}

func (b box) corners() []point { return []point{b.centre.minus(b.half), b.centre.plus(b.half)} }

// gap is the room between two boxes, and negative if they overlap.
func (b box) gap(other box) float64 {
	round := b.round + other.round
	x := math.Abs(b.centre.x-other.centre.x) - b.half.x - other.half.x + round
	y := math.Abs(b.centre.y-other.centre.y) - b.half.y - other.half.y + round
	return point{max(x, 0), max(y, 0)}.length() + min(max(x, y), 0) - round
}

func (b box) gapTo(p point) float64 { return b.gap(box{centre: p}) }

func (b box) shape() figure.Shape {
	corner := b.centre.minus(b.half).rounded()
	return figure.Shape{X: int(corner.x), Y: int(corner.y), W: int(2 * b.half.x), H: int(2 * b.half.y), Round: int(b.round)}
}

// A curve is a cubic Bézier curve.
type curve [4]point

// blossom(t, t, t) is the point at t, and other arguments give a part's control points.
func (c curve) blossom(t, u, v float64) point {
	a, b, d := c[0].between(c[1], t), c[1].between(c[2], t), c[2].between(c[3], t)
	return a.between(b, u).between(b.between(d, u), v)
}

func (c curve) at(t float64) point { return c.blossom(t, t, t) }

func (c curve) part(from, to float64) curve {
	return curve{c.at(from), c.blossom(from, from, to), c.blossom(from, to, to), c.at(to)}
}

// leaves returns where the curve is gap clear of a box, between a t inside it and one outside.
func (c curve) leaves(b box, gap, inside, outside float64) float64 {
	for range 12 {
		if middle := (inside + outside) / 2; b.gapTo(c.at(middle)) < gap {
			inside = middle
		} else {
			outside = middle
		}
	}
	return outside
}

// trail is points a few pixels apart along the curve.
func (c curve) trail() []point {
	points := make([]point, 2+int(c[0].distance(c[1])+c[1].distance(c[2])+c[2].distance(c[3]))/6)
	for i := range points {
		points[i] = c.at(float64(i) / float64(len(points)-1))
	}
	return points
}

const (
	// A scene this wide shrinks to a phone and keeps its text readable.
	phoneWidth = 400
	// A fitted scene shows no text smaller than this many pixels.
	readableSize = 11
)

// fitted lets a scene shrink as long as its text stays readable, and then scroll.
func fitted(s *figure.Scene) *figure.Scene {
	smallest := TextSize
	for _, shape := range s.Shapes {
		if shape.Text != "" && shape.Size > 0 {
			smallest = min(smallest, shape.Size)
		}
	}
	s.Pixels = max(s.Pixels, s.Width+4)
	s.Scroll, s.Least = true, ((s.Width+4)*readableSize+smallest-1)/smallest
	return s
}

// focusOn keeps the most strongly accented of the cells in sight, if any is. The ith is at shapes[i].
func focusOn(s *figure.Scene, cells []Cell, shapes []int) (found bool) {
	focus, strongest := 0, Unaccented
	for i, cell := range cells {
		if cell.Accent > strongest {
			focus, strongest = shapes[i], cell.Accent
		}
	}
	if strongest != Unaccented {
		s.Shapes[focus].Focus = true
	}
	return strongest != Unaccented
}

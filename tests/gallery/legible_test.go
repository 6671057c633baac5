package main

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/internal/view/picture"
	"github.com/algonote/algonote/kit"
)

// phoneRoom is what a figure on a page 390 pixels wide has for a picture.
const phoneRoom = 326

func boundsOf(s figure.Shape) image.Rectangle { return image.Rect(s.X, s.Y, s.X+s.W, s.Y+s.H) }

// lettersOf is the part of a shape that its text covers.
func lettersOf(s figure.Shape) image.Rectangle {
	size := s.Size
	if size == 0 {
		size = 14
	}
	width, x, y := figure.TextWidth(s.Text, size), s.X+s.W/2, s.Y+s.H/2
	return image.Rect(x-width/2, y-size/2, x+width/2, y+size/2)
}

// covers reports whether a point is inside a shape's rounded outline.
func covers(s figure.Shape, x, y float64) bool {
	r := float64(s.Round)
	dx := math.Abs(x-float64(s.X)-float64(s.W)/2) - float64(s.W)/2 + r
	dy := math.Abs(y-float64(s.Y)-float64(s.H)/2) - float64(s.H)/2 + r
	return math.Hypot(max(dx, 0), max(dy, 0)) <= r
}

var numbers = regexp.MustCompile(`-?[\d.]+`)

// pointsOf returns an arrowhead's corners, or points along an edge.
func pointsOf(path string) (points [][2]float64) {
	var v []float64
	for _, word := range numbers.FindAllString(path, -1) {
		n, _ := strconv.ParseFloat(word, 64)
		v = append(v, n)
	}
	if !strings.Contains(path, "C") {
		return [][2]float64{{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}}
	}
	for t := 0.04; t < 0.97; t += 0.02 {
		at := func(i int) float64 { return (1-t)*(1-t)*((1-t)*v[i]+3*t*v[i+2]) + t*t*(3*(1-t)*v[i+4]+t*v[i+6]) }
		points = append(points, [2]float64{at(0), at(1)})
	}
	return points
}

// faultsOf lists what is cut off or covered in a scene.
func faultsOf(scene *figure.Scene) (faults []string) {
	for i, s := range scene.Shapes {
		isHead, isEdge := strings.HasSuffix(s.Path, "Z") && !s.Slides, strings.Contains(s.Path, "C")
		if s.Text != "" && !lettersOf(s).In(image.Rect(-2, -2, scene.Width+2, scene.Height+2)) {
			faults = append(faults, s.Text+" is cut off")
		}
		for j, other := range scene.Shapes {
			if j == i || other.Path != "" {
				continue
			}
			isNode := other.Stroke != "" && other.Round > 10
			coversAny := func(points ...[2]float64) bool {
				return slices.ContainsFunc(points, func(p [2]float64) bool { return covers(other, p[0], p[1]) })
			}
			switch letters := lettersOf(s); {
			case isHead && other.Fill != "" && coversAny(pointsOf(s.Path)...):
				faults = append(faults, "an arrowhead is under "+other.Text)
			case isEdge && isNode && coversAny(pointsOf(s.Path)...):
				faults = append(faults, "an edge runs under a node "+other.Text)
			case s.Text != "" && other.Text != "" && letters.Overlaps(lettersOf(other)):
				faults = append(faults, s.Text+" is over "+other.Text)
			case s.Text != "" && isNode && !boundsOf(s).In(boundsOf(other)):
				left, top, right, bottom := float64(letters.Min.X), float64(letters.Min.Y), float64(letters.Max.X), float64(letters.Max.Y)
				if coversAny([2]float64{left, top}, [2]float64{right, top}, [2]float64{left, bottom}, [2]float64{right, bottom}) {
					faults = append(faults, s.Text+" is over a node "+other.Text)
				}
			}
		}
	}
	return faults
}

func TestEveryStepOfTheGalleryCanBeReadOnAPhone(t *testing.T) {
	for _, shown := range gallery {
		r := figuretest.Open(t, figureOf(shown.name, shown.draw), nil)
		first := r.Panels
		for step := range r.LastStep + 1 {
			if r.LastStep > 0 {
				r.Do("step", step)
			}
			for i, panel := range r.Panels {
				s := panel.Scene
				if faults := faultsOf(s); faults != nil {
					t.Errorf("%s at step %d: %q", shown.name, step, faults)
				}
				if s.Least > phoneRoom || s.Width != first[i].Scene.Width || s.Height != first[i].Scene.Height {
					t.Errorf("%s at step %d is %d×%d, and needs %d pixels", shown.name, step, s.Width, s.Height, s.Least)
				}
			}
		}
		if len(r.Tables) != len(r.Panels) || !strings.Contains(picture.SVG(*r.View), "<text") {
			t.Errorf("%s lacks a table or a static picture", shown.name)
		}
	}
}

func TestRandomGraphsCanBeRead(t *testing.T) {
	random := rand.New(rand.NewPCG(19, 1))
	for try := range 48 {
		nodes, edges := 2+random.IntN(9), [][]int{}
		for range random.IntN(2*nodes + 1) { // loops and parallel edges too
			edges = append(edges, []int{1 + random.IntN(nodes), 1 + random.IntN(nodes), random.IntN(120)})
		}
		scene := figuretest.Open(t, figureOf("", func(f *kit.Frame) {
			g := f.Graph("", kit.Span(1, nodes), edges)
			if g.Directed(); try%2 == 0 {
				g.Label(1, "12번째")
			}
			switch try % 8 {
			case 1:
				g.Root(1)
			case 3: // in a row, so that edges must go around
				for node := 1; node <= min(nodes, 4); node++ {
					g.Place(node, node, 0)
				}
			}
		}), nil).Panels[0].Scene
		if faults := faultsOf(scene); faults != nil {
			t.Errorf("try %d, %v: %q", try, edges, faults)
		}
	}
}

func TestCompleteGraphIsNoCluster(t *testing.T) {
	scene := figuretest.Open(t, figureOf("", func(f *kit.Frame) { f.Graph("", kit.Span(1, 6), complete(6, 2)) }), nil).Panels[0].Scene
	if scene.Width < 240 || scene.Height < 200 {
		t.Errorf("six nodes in %d×%d", scene.Width, scene.Height)
	}
}

func BenchmarkGraphLayout(b *testing.B) {
	for _, size := range [][2]int{{8, 16}, {20, 40}, {40, 100}, {40, 780}} {
		edges := complete(size[0], 3)
		rand.New(rand.NewPCG(19, 2)).Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
		b.Run(fmt.Sprintf("%d nodes %d edges", size[0], size[1]), func(b *testing.B) {
			for b.Loop() {
				figuretest.Open(b, figureOf("", func(f *kit.Frame) { f.Graph("", kit.Span(1, size[0]), edges[:size[1]]).Directed() }), nil)
			}
		})
	}
}

package scene

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

// A Binary is a binary tree, drawn downwards. A path such as "LR" leads from the
// root to a node, and the root's is "".
type Binary struct {
	Label         string
	Nodes         map[string]Node
	Indexes       map[string]string // small texts beside the nodes
	Paths         map[string]bool   // of every node that some step shows, so that none moves
	Names, Values int               // the widths of the nodes' texts at any step
}

// Draw draws the tree. An only child stays on its own side.
func (t Binary) Draw() *figure.Scene {
	const indexSize, indexHeight = 13, 16
	paths := slices.Sorted(maps.Keys(t.Paths))
	if len(paths) == 0 {
		paths = []string{""}
	}
	children, depth := make([][]int, len(paths)), 0
	for i, path := range paths {
		for _, side := range []string{"L", "R"} {
			child, found := slices.BinarySearch(paths, path+side)
			if !found {
				child = noChild
			}
			children[i] = append(children[i], child)
		}
		depth = max(depth, len(path))
	}
	node, xs := nodeBox(t.Names, t.Values), tidy(children, 0)
	span := slices.Max(xs) - slices.Min(xs)
	// Nodes stand wider apart as long as the tree fits a phone.
	across := math.Floor(max(2*node.half.x+8, min(2*node.half.x+36, (phoneWidth-60-2*node.half.x)/max(1, span))))
	down, corner := 2*node.half.y+24, node.half.plus(point{4, 2})
	if t.Indexes != nil {
		down, corner.y = down+6, corner.y+indexHeight
	}
	centres := map[string]point{}
	for i, path := range paths {
		centres[path] = corner.plus(point{float64((xs[i] - slices.Min(xs)) * across), float64(float64(len(path)) * down)}).rounded()
	}
	s := &figure.Scene{Label: t.Label, Width: int(span*across) + 2*int(corner.x), Height: depth*int(down) + int(corner.y+node.half.y) + 2}
	if len(t.Nodes) == 0 {
		s.Width = max(s.Width, emptyWidth)
		s.Add(empty(0, 0, s.Width, 2*int(corner.y)))
	}
	paths = slices.Sorted(maps.Keys(t.Nodes))
	for _, path := range paths {
		if path != "" {
			s.Add(figure.Shape{Path: fmt.Sprintf("M%vL%v", centres[path[:len(path)-1]], centres[path]), Stroke: figure.Muted, Line: 1.5})
		}
	}
	var cells []Cell
	var outlines []int
	for _, path := range paths {
		node.centre = centres[path]
		cells, outlines = append(cells, t.Nodes[path].Cell), append(outlines, t.Nodes[path].add(s, node))
		if index := t.Indexes[path]; index != "" {
			// On the side that the edge does not come from.
			at := box{centre: node.centre.minus(point{0, node.half.y + indexHeight/2 + 1}), half: point{float64(figure.TextWidth(index, indexSize)/2 + 1), indexHeight / 2}}
			if strings.HasSuffix(path, "L") {
				at.centre.x -= at.half.x - 1
			} else if path != "" {
				at.centre.x += at.half.x - 1
			}
			label := at.shape()
			label.Text, label.Size, label.Ink = index, indexSize, figure.Muted
			s.Add(label)
		}
	}
	if !focusOn(s, cells, outlines) && len(cells) > 0 {
		s.Shapes[outlines[0]].Focus = true
	}
	return fitted(s)
}

// noChild keeps the place of a missing child.
const noChild = -1

// tidy gives each node of a tree its x: neighbours on a level are at least 1
// apart, and a parent is midway between its first child and its last.
func tidy(children [][]int, root int) []float64 {
	xs := make([]float64, len(children)) // at first, from the parent
	// outline returns how far a subtree reaches to the left and right on each level.
	var outline func(node int) (left, right []float64)
	outline = func(node int) (left, right []float64) {
		if node == noChild || !slices.ContainsFunc(children[node], func(child int) bool { return child != noChild }) {
			return []float64{0}, []float64{0}
		}
		var shifts []float64
		for _, child := range children[node] {
			childLeft, childRight := outline(child)
			shift := 0.0
			for level := range min(len(right), len(childLeft)) {
				shift = max(shift, right[level]+1-childLeft[level])
			}
			for level := range childLeft {
				if level == len(left) {
					left, right = append(left, childLeft[level]+shift), append(right, 0)
				}
				right[level] = childRight[level] + shift
			}
			shifts = append(shifts, shift)
		}
		middle := shifts[len(shifts)-1] / 2
		for i, child := range children[node] {
			if child != noChild {
				xs[child] = shifts[i] - middle
			}
		}
		for level := range left {
			left[level], right[level] = left[level]-middle, right[level]-middle
		}
		return slices.Insert(left, 0, 0), slices.Insert(right, 0, 0)
	}
	outline(root)
	for queue := []int{root}; len(queue) > 0; queue = queue[1:] {
		for _, child := range children[queue[0]] {
			if child != noChild {
				xs[child], queue = xs[child]+xs[queue[0]], append(queue, child)
			}
		}
	}
	return xs
}

package kit

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Binary shows a binary tree downwards. N is how your code names a node: an
// index in a heap, or whatever [BinaryTree] was given.
type Binary[N comparable] struct {
	marks
	frame   *Frame
	title   string
	ids     map[N]int
	plan    scene.Binary
	largest int // nodes at any one step
}

// A branch is a node at one step.
type branch struct {
	path  string
	id    int
	label any
}

const mostBranches = 127

// Heap adds a view of a slice as a tree, in which the children of index i are
// 2i+1 and 2i+2. It follows as your code changes the slice, of up to 127 elements.
// For one that grows or shrinks, pass its address.
func (f *Frame) Heap(title string, slice any) *Binary[int] {
	b := newBinary[int](f, title)
	b.watch(true, func() (branches []branch) {
		for i, item := range f.items(title, f.snapshot(slice, mostBranches+1)) {
			path := strings.NewReplacer("0", "L", "1", "R").Replace(strconv.FormatInt(int64(i+1), 2)[1:])
			branches = append(branches, branch{path, b.placeOf(i)[1], item})
		}
		return branches
	})
	return b
}

// BinaryTree adds a view of your own nodes, up to 127, which follows as your code
// changes them or *root. A node is a pointer, a number or a name; describe gives
// its label and its children, with the zero value for a missing one.
func BinaryTree[N comparable](f *Frame, title string, root *N, describe func(node N) (label any, left, right N)) *Binary[N] {
	b := newBinary[N](f, title)
	b.watch(false, func() (branches []branch) {
		var none N
		seen := map[N]bool{}
		var visit func(node N, path string)
		visit = func(node N, path string) {
			if node == none || len(branches) > mostBranches {
				return
			}
			label, left, right := describe(node)
			if seen[node] { // as in the middle of a rotation
				branches = append(branches, branch{path, b.placeOf(node)[1], "↻" + text(label)})
				return
			}
			if label != nil && !isFlat(reflect.TypeOf(label)) {
				label = text(label)
			}
			seen[node], branches = true, append(branches, branch{path, b.placeOf(node)[1], label})
			visit(left, path+"L")
			visit(right, path+"R")
		}
		visit(*root, "")
		return branches
	})
	return b
}

func newBinary[N comparable](f *Frame, title string) *Binary[N] {
	return &Binary[N]{marks: f.newMarks(), frame: f, title: title, ids: map[N]int{}, plan: scene.Binary{Paths: map[string]bool{}}}
}

func (b *Binary[N]) placeOf(node N) place {
	if _, found := b.ids[node]; !found {
		b.ids[node] = len(b.ids)
	}
	return place{0, b.ids[node]}
}

// Mark highlights nodes in the next step.
func (b *Binary[N]) Mark(nodes ...N) {
	for _, node := range nodes {
		b.accent(b.frame.run(), b.placeOf(node), scene.Written)
	}
}

// Paint colours a node from now on.
func (b *Binary[N]) Paint(node N, colour Colour) { b.fills.Set(b.placeOf(node), b.frame.fill(colour)) }

// Write shows value under a node's label from now on, and highlights the node in the next step.
func (b *Binary[N]) Write(node N, value any) {
	b.texts.Set(b.placeOf(node), text(value))
	b.plan.Values = max(b.plan.Values, roomFor(text(value)))
	b.wrote(b.frame.run(), b.placeOf(node))
}

func (b *Binary[N]) watch(hasIndexes bool, read func() []branch) {
	b.frame.run().Watch(func() trace.Drawing {
		branches := read()
		b.frame.checkSize(b.title, len(branches), mostBranches)
		b.frame.run().Spend(4 * len(branches) * trace.AllocationCost)
		var items []any
		for _, node := range branches {
			items, b.plan.Paths[node.path] = append(items, node.label), true
		}
		labels := texts(items)
		for _, label := range labels {
			b.plan.Names = max(b.plan.Names, roomFor(label)*(scene.NameSize+1)/scene.TextSize)
		}
		b.largest = max(b.largest, len(branches))
		return func(now trace.Moment) (figure.Panel, string) { return b.draw(branches, labels, hasIndexes, now), "" }
	})
}

func (b *Binary[N]) draw(branches []branch, labels []string, hasIndexes bool, now trace.Moment) figure.Panel {
	marks, drawn := b.at(now), b.plan
	names, values := b.frame.cells(labels, shownMarks{}), make([]scene.Cell, len(branches))
	for i, node := range branches {
		values[i] = marks.cell(place{0, node.id}, "")
	}
	b.frame.showInfinity(values)
	if drawn.Nodes = map[string]scene.Node{}; hasIndexes {
		drawn.Indexes = map[string]string{}
	}
	paths := map[string]bool{}
	for i, node := range branches {
		names[i].Fill, names[i].Accent, paths[node.path] = values[i].Fill, values[i].Accent, true
		drawn.Nodes[node.path] = scene.Node{Cell: names[i], Value: values[i]}
		drawn.Names, drawn.Values = max(drawn.Names, scene.NameWidth(names[i].Text)), max(drawn.Values, figure.TextWidth(values[i].Text, scene.TextSize))
		if hasIndexes {
			drawn.Indexes[node.path] = strconv.Itoa(i)
		}
	}
	// Room for every shape that a tree goes through may be far more than any one needs.
	if !now.IsPlayer || len(drawn.Paths) > 2*b.largest {
		drawn.Paths = paths
	}
	table := figure.Table{{"노드", "값", "왼쪽 자식", "오른쪽 자식"}}
	for i, node := range branches {
		table = append(table, []string{names[i].Text, values[i].Text, drawn.Nodes[node.path+"L"].Text, drawn.Nodes[node.path+"R"].Text})
	}
	drawn.Label = fmt.Sprintf("%s: 노드가 %d개인 이진 트리", b.title, len(branches))
	s := drawn.Draw()
	return figure.Panel{Title: b.title, Span: spanOf(s), Scene: s, Table: plot.Abridge(table)}
}

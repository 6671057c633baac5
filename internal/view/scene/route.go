package scene

import (
	"math"
	"slices"
)

// A Layout is where a graph's nodes, lines, arrowheads and weights go.
type Layout struct {
	nodes         []box
	routes        []route // of each link
	width, height int
}

type route struct {
	line   curve
	trail  []point
	bounds box     // of the trail
	head   []point // the tip first
	weight box
}

// With more links than this a picture is past reading. Its lines are then straight
// and its weights in their middles, which takes no search.
const mostTended = 100

// LayOut places the nodes and finds a way for each link. It spreads the picture
// until no weight covers anything. The same graph always gives the same layout.
func (g Graph) LayOut() *Layout {
	const growth, triesOnPhone = 1.12, 4
	tries := max(1, min(12, 3*mostTended*mostTended/(1+len(g.Links)*len(g.Links))))
	places := g.place()
	room := max(1, g.room()/max(1, 2*boxAround(places...).half.x))
	scale := point{1, 1}
	for try := 1; ; try++ {
		l := &Layout{}
		for i, p := range places {
			node := nodeBox(g.Names[i], g.Values)
			node.centre = point{p.x * scale.x, p.y * scale.y}.rounded()
			l.nodes = append(l.nodes, node)
		}
		covered := l.route(g)
		hidden, touched := l.placeWeights(g.Links)
		if covered+hidden == 0 && (touched == 0 || try >= triesOnPhone) || try == tries {
			l.frame()
			return l
		}
		// At first it grows no wider than a phone.
		if scale = scale.times(growth); try < triesOnPhone {
			scale.x = min(scale.x, room)
		}
	}
}

// route bows the links between two nodes apart, and around any node in their way.
// It returns how many still run under a node, and how many nodes touch.
func (l *Layout) route(g Graph) (covered int) {
	l.routes = make([]route, len(g.Links))
	bundles := map[[2]int][]int{}
	for i, link := range g.Links {
		bundles[link.ends()] = append(bundles[link.ends()], i)
	}
	var loops []int
	for i, link := range g.Links {
		switch bundle := bundles[link.ends()]; {
		case link.From == link.To:
			loops = append(loops, i)
		case i == bundle[0]:
			covered += l.routeBundle(g, bundle)
		}
	}
	for _, i := range loops {
		l.routeLoop(g, i)
	}
	for i, node := range l.nodes {
		if slices.ContainsFunc(l.nodes[:i], func(other box) bool { return node.gap(other) < 6 }) {
			covered++
		}
	}
	return covered
}

func (link Link) ends() [2]int { return [2]int{min(link.From, link.To), max(link.From, link.To)} }

func (l *Layout) routeBundle(g Graph, bundle []int) (covered int) {
	ends, apart := g.Links[bundle[0]].ends(), 20.0
	a, b := l.nodes[ends[0]].centre, l.nodes[ends[1]].centre
	for _, i := range bundle {
		if g.Links[i].Weight > 0 {
			apart = 28
		}
	}
	bow := func(shift float64) (covered int) {
		for turn, i := range bundle {
			link, depth := g.Links[i], (shift+float64(apart*(float64(turn)-float64(len(bundle)-1)/2)))*4/3
			way := curve{a, a.between(b, 1.0/3).aside(a, b, depth), a.between(b, 2.0/3).aside(a, b, depth), b}
			if link.From != ends[0] {
				slices.Reverse(way[:])
			}
			l.routes[i] = l.trim(way, link, g.Directed)
			covered += l.nodesOn(l.routes[i], link)
		}
		return covered
	}
	best, least := 0.0, math.MaxInt
	for _, shift := range []float64{0, -18, 18, -34, 34, -48, 48, -64, 64, -84, 84, -110, 110} {
		if covered = bow(shift); covered == 0 || len(g.Links) > mostTended {
			return 0
		} else if covered < least {
			best, least = shift, covered
		}
	}
	return bow(best)
}

// routeLoop turns a link from a node to itself to the side with the most room.
func (l *Layout) routeLoop(g Graph, i int) {
	const sides = 12
	link, node := g.Links[i], l.nodes[g.Links[i].From]
	var best route
	most := math.Inf(-1)
	for side := range sides {
		way := around(side+sides/4, sides)
		reach := node.centre.plus(point{float64(way.x * (node.half.x + 34)), float64(way.y * (node.half.y + 34))}.times(4.0 / 3))
		r := l.trim(curve{node.centre, reach.aside(node.centre, reach, -42), reach.aside(node.centre, reach, 42), node.centre}, link, g.Directed)
		apex, room := r.line.at(0.5), 56.0
		for j, other := range l.nodes {
			if j != link.From {
				room = min(room, other.gapTo(apex))
			}
		}
		for _, other := range l.routes {
			for _, p := range other.trail {
				room = min(room, p.distance(apex))
			}
		}
		if room > most {
			best, most = r, room
		}
	}
	l.routes[i] = best
}

// trim ends a curve between two nodes' centres at their outlines, or at its arrowhead.
func (l *Layout) trim(way curve, link Link, hasHead bool) (r route) {
	const headLength, headWidth = 11, 5.5
	start, end := way.leaves(l.nodes[link.From], 0, 0, 0.5), way.leaves(l.nodes[link.To], 0, 1, 0.5)
	if hasHead {
		tip := way.at(way.leaves(l.nodes[link.To], 1.5, 1, 0.5))
		end = way.leaves(box{centre: tip}, headLength, end, 0.5)
		neck := tip.toward(way.at(end), headLength)
		r.head = []point{tip, neck.aside(neck, tip, headWidth), neck.aside(neck, tip, -headWidth)}
	}
	r.line = way.part(start, end)
	r.trail = append(r.line.trail(), r.head...)
	r.bounds = boxAround(r.trail...)
	return r
}

// gapTo is the room between the route and a box, or enough if there is more.
func (r route) gapTo(b box, enough float64) float64 {
	if b.gap(r.bounds) < enough {
		for _, p := range r.trail {
			enough = min(enough, b.gapTo(p))
		}
	}
	return enough
}

func (l *Layout) nodesOn(r route, link Link) (count int) {
	for i, node := range l.nodes {
		if i != link.From && i != link.To && r.gapTo(node, 6) < 6 {
			count++
		}
	}
	return count
}

// placeWeights slides each weight along its line to where it is in nothing's way,
// and plainly belongs to that line. It returns how many still hide something, and
// how many touch another line.
func (l *Layout) placeWeights(links []Link) (hidden, touched int) {
	const rounds = 3
	for range rounds {
		hidden, touched = 0, 0
		for i, link := range links {
			if link.Weight == 0 {
				continue
			}
			least := math.Inf(1)
			for turn, t := range []float64{0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78, 0.15, 0.85} {
				if float64(turn) >= least {
					break
				}
				weight := box{centre: l.routes[i].line.at(t).rounded(), half: point{float64(max(9, link.Weight/2+4)), 9}}
				if len(links) > mostTended {
					l.routes[i].weight, least = weight, 0
				} else if cost := l.clash(i, weight) + float64(turn); cost < least {
					l.routes[i].weight, least = weight, cost
				}
			}
			if least >= hiding {
				hidden++
			} else if least >= touching {
				touched++
			}
		}
		if hidden+touched == 0 {
			break
		}
	}
	return hidden, touched
}

// What it costs for a weight to hide a node, a weight or an arrowhead, and to touch another line.
const hiding, touching = 1e6, 1e3

// clash is the cost of the ith link's weight in that place.
func (l *Layout) clash(i int, weight box) (cost float64) {
	const near = 14 // to another line, which it could then be taken to belong to
	for _, node := range l.nodes {
		if weight.gap(node) < 2 {
			cost += hiding
		}
	}
	for j, other := range l.routes {
		if other.head != nil && weight.gap(boxAround(other.head...)) < 1 || j != i && other.weight.half.x > 0 && weight.gap(other.weight) < 2 {
			cost += hiding
		}
		if j == i {
			continue
		}
		gap := other.gapTo(weight, near)
		if cost += near - gap; gap < 2 {
			cost += touching
		}
	}
	return cost
}

// frame moves everything to start at the scene's corner.
func (l *Layout) frame() {
	const margin = 4
	var all []point
	for _, node := range l.nodes {
		all = append(all, node.corners()...)
	}
	for _, r := range l.routes {
		if all = append(all, r.bounds.corners()...); r.weight.half.x > 0 {
			all = append(all, r.weight.corners()...)
		}
	}
	whole := boxAround(all...)
	shift := point{margin, margin}.minus(whole.corners()[0]).rounded()
	l.width, l.height = int(2*whole.half.x)+2*margin, int(2*whole.half.y)+2*margin
	for i := range l.nodes {
		l.nodes[i].centre = l.nodes[i].centre.plus(shift)
	}
	for i := range l.routes {
		r := &l.routes[i]
		r.weight.centre, r.trail = r.weight.centre.plus(shift), nil
		for _, points := range [][]point{r.line[:], r.head} {
			for j := range points {
				points[j] = points[j].plus(shift)
			}
		}
	}
}

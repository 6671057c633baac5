package scene

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// A placer finds places for a graph's nodes.
type placer struct {
	pairs      [][2]int // the nodes that some link joins
	neighbours [][]int
	hops       [][]int
	isFixed    []bool
	radius     float64 // of the widest node
	length     float64 // of an edge that has room for what it carries
	half       point   // of the area to stay in
	effort     int     // comparisons left for untangling
}

// room is how far apart the outermost centres may be on a phone.
func (g Graph) room() float64 {
	return phoneWidth - 10 - 2*nodeBox(slices.Max(g.Names), g.Values).half.x
}

func (g Graph) placer() *placer {
	count := len(g.Names)
	p := &placer{neighbours: make([][]int, count), isFixed: make([]bool, count), radius: nodeBox(slices.Max(g.Names), g.Values).half.x, effort: 1_500_000}
	line := 34
	for _, link := range g.Links {
		if link.Weight > 0 {
			line = max(line, link.Weight+50)
		}
		if ends := link.ends(); ends[0] != ends[1] && !slices.Contains(p.neighbours[ends[0]], ends[1]) {
			p.pairs = append(p.pairs, ends)
			p.neighbours[ends[0]], p.neighbours[ends[1]] = append(p.neighbours[ends[0]], ends[1]), append(p.neighbours[ends[1]], ends[0])
		}
	}
	if g.Directed {
		line += 12
	}
	// The more edges a node has, the more room it takes to tell them apart.
	p.length = 2*p.radius + float64(line+min(30, 14*max(0, len(p.pairs)-count)/count))
	p.length = max(p.length, min(1.3*p.length, g.room()/1.5/math.Sqrt(float64(count)))) // a small graph has room to spare
	area := float64(count) * p.length * p.length
	width := max(g.room(), 0.8*math.Sqrt(area))
	p.half, p.hops = point{width / 2, max(width, area/width) / 2}, hopsBetween(p.neighbours)
	return p
}

// place lets the nodes settle from several starts, and untangles the best few.
func (g Graph) place() []point {
	const untangled = 3
	p, count := g.placer(), len(g.Names)
	switch {
	case len(g.Fixed) > 0:
		return p.placeAround(g.Fixed, g.room())
	case len(g.Roots) > 0:
		return p.hang(g.Roots)
	}
	ring := make([]point, count)
	for i := range ring {
		ring[i] = around(i, count).times(max(p.length, min(p.half.x, p.length*float64(count)/4.5), float64(count)*(p.radius+10)/math.Pi))
	}
	if count > 4 && 100*len(p.pairs) > 85*count*(count-1)/2 { // so nearly complete that every order crosses as much
		return ring
	}
	type tried struct {
		places []point
		cost   float64
	}
	var tries []tried
	shuffler := rand.NewPCG(1, 2)
	for range max(untangled, min(16, 160/count)) {
		places := slices.Clone(ring)
		p.settle(places, false)
		level(places)
		p.confine(places)
		tries = append(tries, tried{places, p.cost(places)})
		for i := range ring {
			j := shuffler.Uint64() % uint64(i+1)
			ring[i], ring[j] = ring[j], ring[i]
		}
	}
	// A later try must be clearly better, since the first keeps the nodes' order.
	byCost := func(a, b tried) int { return cmp.Compare(math.Round(a.cost), math.Round(b.cost)) }
	slices.SortStableFunc(tries, byCost)
	tries = slices.CompactFunc(tries, func(a, b tried) bool { return math.Abs(a.cost-b.cost) < 0.05 })
	tries = tries[:min(untangled, len(tries))]
	for i, try := range tries {
		p.untangle(try.places)
		tries[i].cost = p.cost(try.places)
	}
	return facingFirst(slices.MinFunc(tries, byCost).places)
}

// settle moves each node until distances on the page follow distances in the
// graph (stress majorisation).
func (p *placer) settle(places []point, isConfined bool) {
	const rounds, still = 200, 0.05
	for range rounds {
		furthest := 0.0
		for i := range places {
			var sum point
			total := 0.0
			for j, other := range places {
				if hops := float64(p.hops[i][j]); j != i {
					sum, total = sum.plus(other.toward(places[i], p.length*hops).times(1/(hops*hops))), total+1/(hops*hops)
				}
			}
			if total == 0 || p.isFixed[i] {
				continue
			}
			next := sum.times(1 / total)
			if isConfined {
				next = p.inside(next)
			}
			places[i], furthest = next, max(furthest, next.distance(places[i]))
		}
		if furthest < still {
			return
		}
	}
}

func (p *placer) inside(at point) point {
	return point{max(-p.half.x, min(p.half.x, at.x)), max(-p.half.y, min(p.half.y, at.y))}
}

// level turns the picture until its longest stretch lies flat, and centres it.
func level(places []point) {
	way := point{1, 0}
	for i, p := range places {
		for _, q := range places[:i] {
			if p.distance(q) > way.length()+1 {
				way = p.minus(q)
			}
		}
	}
	way = point{}.toward(way, 1)
	for i, p := range places {
		places[i] = point{way.dot(p), way.cross(p)}
	}
	centre := boxAround(places...).centre
	for i, p := range places {
		places[i] = p.minus(centre)
	}
}

// confine squeezes a picture that is a little too wide. One much too wide is
// stood up, and curls if it is then too tall.
func (p *placer) confine(places []point) {
	half := boxAround(places...).half
	if half.x > 1.25*p.half.x {
		half = point{half.y, half.x}
		for i, at := range places {
			places[i] = point{at.y, at.x}
		}
	}
	squeeze := point{min(1, p.half.x/max(1, half.x)), min(1, p.half.y/max(1, half.y))}
	for i, at := range places {
		places[i] = point{at.x * squeeze.x, at.y * squeeze.y}
	}
	if min(squeeze.x, squeeze.y) < 0.8 {
		for i := range places { // a straight line would never buckle
			places[i].x += float64(i % 3)
		}
		p.settle(places, true)
	}
}

// facingFirst mirrors the picture so that it is read from its top left.
func facingFirst(places []point) []point {
	centre, mirror := boxAround(places...).centre, point{}
	for _, at := range places {
		off := centre.minus(at)
		if mirror.x == 0 && math.Abs(off.x) > 8 {
			mirror.x = off.x
		}
		if mirror.y == 0 && math.Abs(off.y) > 8 {
			mirror.y = off.y
		}
	}
	for i, at := range places {
		places[i] = point{at.x * math.Copysign(1, mirror.x), at.y * math.Copysign(1, mirror.y)}
	}
	return places
}

// untangle moves each node that is in some trouble to the best place near it or
// anywhere, for as long as that helps.
func (p *placer) untangle(places []point) {
	const lattice, worthMoving = 4, 0.3
	for moved := true; moved; {
		moved = false
		for i, start := range places {
			trouble, strain := p.costAt(places, i, math.Inf(1))
			if trouble == 0 || p.isFixed[i] || p.effort < 0 {
				continue
			}
			best, least := start, trouble+strain-worthMoving
			try := func(at point) {
				places[i] = p.inside(at)
				if trouble, strain := p.costAt(places, i, least); trouble+strain < least {
					best, least, moved = places[i], trouble+strain, true
				}
			}
			for x := -lattice; x <= lattice; x++ {
				for y := -lattice; y <= lattice; y++ {
					try(point{p.half.x * float64(x) / lattice, p.half.y * float64(y) / lattice})
				}
			}
			for _, stride := range []float64{32, 16, 8} {
				from := best
				for side := range 8 {
					try(from.plus(around(side, 8).times(stride)))
				}
			}
			places[i] = best
		}
	}
}

func (p *placer) cost(places []point) (sum float64) {
	for i := range places {
		trouble, strain := p.costAt(places, i, math.Inf(1))
		sum += trouble + strain
	}
	return sum
}

// costAt weighs what makes the picture hard to read around one node: trouble is
// crossings, crowding and narrow angles, and strain is uneven distances. It
// stops counting once they pass the bound.
func (p *placer) costAt(places []point, i int, bound float64) (trouble, strain float64) {
	const crossing, crowding, grazing, pinching, narrowest = 3, 60, 24, 10, 0.85 // the cosine of 32°
	here, clearance := places[i], p.radius+22
	for j, there := range places {
		if j == i {
			continue
		}
		distance, hops := here.distance(there), float64(p.hops[i][j])
		off, least := distance/(p.length*hops)-1, 2*p.radius+24
		if hops == 1 {
			least = 0.85 * p.length
		}
		trouble, strain = trouble+short(crowding, distance, least), strain+float64(2*off*off)
	}
	for _, pair := range p.pairs {
		if pair[0] != i && pair[1] != i {
			trouble += short(grazing, here.offLine(places[pair[0]], places[pair[1]], clearance), clearance)
		}
	}
	pinch := func(corner, a, b point) float64 {
		a, b = a.minus(corner), b.minus(corner)
		return short(pinching, 1-a.dot(b)/max(1, a.length()*b.length()), 1-narrowest)
	}
	for n, j := range p.neighbours[i] {
		if p.effort -= len(places) + len(p.pairs); trouble+strain >= bound {
			break
		}
		for k, there := range places {
			if k != i && k != j {
				trouble += short(grazing, there.offLine(here, places[j], clearance), clearance)
			}
		}
		for _, k := range p.neighbours[i][:n] {
			trouble += pinch(here, places[j], places[k])
		}
		for _, k := range p.neighbours[j] {
			if k != i {
				trouble += pinch(places[j], here, places[k])
			}
		}
		for _, pair := range p.pairs {
			if crosses(here, places[j], places[pair[0]], places[pair[1]]) {
				trouble += crossing
			}
		}
	}
	return trouble, strain
}

// short is the share of a cost for having less than is wanted.
func short(cost, have, want float64) float64 {
	if have >= want {
		return 0
	}
	return cost * (want - have) / want
}

// placeAround scales the fixed places until their edges have room, and lets the
// other nodes settle among them.
func (p *placer) placeAround(fixed map[int][2]int, room float64) []point {
	const longestSide = 3000
	places := make([]point, len(p.hops))
	var given []point
	roomy, tight := 0.0, 0.0
	for i := range places {
		at, isFixed := fixed[i]
		if places[i], p.isFixed[i] = (point{float64(at[0]), float64(at[1])}), isFixed; !isFixed {
			continue
		}
		given = append(given, places[i])
		for j, other := range places[:i] {
			if distance := max(1, other.distance(places[i])); p.isFixed[j] {
				roomy, tight = max(roomy, p.length/distance), max(tight, (2*p.radius+12)/distance)
				if p.hops[i][j] == 1 {
					tight = max(tight, 0.8*p.length/distance)
				}
			}
		}
	}
	whole := boxAround(given...)
	scale := min(max(tight, min(roomy, room/max(1, 2*whole.half.x))), longestSide/max(1, 2*whole.half.x, 2*whole.half.y))
	for i := range places {
		if places[i] = places[i].minus(whole.centre).times(scale); !p.isFixed[i] {
			places[i] = around(2*i+1, 2*len(places)+1).times(p.length)
		}
	}
	p.half = point{max(p.half.x, whole.half.x*scale), max(p.half.y, whole.half.y*scale)}
	p.settle(places, true)
	p.untangle(places)
	return places
}

// hang puts each node one level under the neighbour that is nearest to a root.
// A part with no root hangs from its first node.
func (p *placer) hang(roots []int) []point {
	count := len(p.hops)
	children, depths := make([][]int, count+1), make([]int, count)
	reach := func(parent int, nodes []int, depth int) (reached []int) {
		for _, node := range nodes {
			if depths[node] == 0 {
				depths[node], children[parent], reached = depth, append(children[parent], node), append(reached, node)
			}
		}
		return reached
	}
	for queue := reach(count, roots, 1); len(queue) > 0; {
		queue = append(queue[1:], reach(queue[0], slices.Sorted(slices.Values(p.neighbours[queue[0]])), depths[queue[0]]+1)...)
		if next := slices.Index(depths, 0); len(queue) == 0 && next >= 0 {
			queue = reach(count, []int{next}, 1)
		}
	}
	places := make([]point, count)
	for i, x := range tidy(children, count)[:count] {
		places[i] = point{x * (2*p.radius + 16), float64(depths[i]) * p.length * 0.9}
	}
	return places
}

// hopsBetween gives the edges on a shortest way between any two nodes. Parts that
// no edge joins are set a little apart.
func hopsBetween(neighbours [][]int) [][]int {
	hops, widest := make([][]int, len(neighbours)), 2
	for start := range hops {
		hops[start] = slices.Repeat([]int{-1}, len(hops))
		hops[start][start] = 0
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			for _, next := range neighbours[queue[0]] {
				if hops[start][next] < 0 {
					hops[start][next], queue = hops[start][queue[0]]+1, append(queue, next)
					widest = max(widest, hops[start][next])
				}
			}
		}
	}
	for _, row := range hops {
		for j := range row {
			if row[j] < 0 {
				row[j] = max(2, (2*widest+2)/3)
			}
		}
	}
	return hops
}

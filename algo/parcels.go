package algo

import (
	"cmp"
	"errors"
	"strings"
)

// ParcelJourneys runs the belts of problem 900002. The floor has U, R, D and L for
// belts and u, r, d and l for turntables. A parcel is the second of its arrival, its
// row and column from 1, and its weight. Its journey is the second in which it left,
// or -1, and the number of its moves. The complexity is O(seconds × (parcels + cells)).
func ParcelJourneys(seconds int, floor []string, parcels [][4]int) ([][]int, error) {
	if err := errors.Join(inRange("the time", seconds, 0, 1_000_000), inRange("the height of the floor", len(floor), 1, 1000)); err != nil {
		return nil, err
	}
	width := len(floor[0])
	var belts []int // 0 to 3 for a belt, and 4 to 7 for a turntable
	for _, row := range floor {
		if len(row) != width || strings.Trim(row, "URDLurdl") != "" {
			return nil, errors.New("algo: the floor is not a rectangle of the letters URDLurdl")
		}
		for _, letter := range row {
			belts = append(belts, strings.IndexRune("URDLurdl", letter))
		}
	}
	all := make([]parcel, len(parcels))
	for i, p := range parcels {
		if err := errors.Join(inRange("a row", p[1], 1, len(floor)), inRange("a column", p[2], 1, width)); err != nil {
			return nil, err
		}
		all[i] = parcel{due: p[0], at: (p[1]-1)*width + p[2] - 1, weight: p[3], left: -1}
	}
	on := make([]*parcel, len(belts))
	for now := 1; now <= seconds; now++ {
		var riding []*parcel
		for i := range all {
			p := &all[i]
			if p.left < 0 && p.due <= now && on[p.at] == nil {
				on[p.at] = p
			}
			if on[p.at] == p {
				step := clockwiseSteps[belts[p.at]%4]
				r, c := p.at/width+step[0], p.at%width+step[1]
				if p.to = r*width + c; r < 0 || r >= len(floor) || c < 0 || c >= width {
					p.to = -1
				}
				riding = append(riding, p)
			}
		}
		stopParcels(riding, on)
		for _, p := range riding {
			p.finishSecond(now, belts, on)
		}
	}
	journeys := make([][]int, len(all))
	for i, p := range all {
		journeys[i] = []int{p.left, p.moves}
	}
	return journeys, nil
}

type parcel struct {
	due, weight         int
	at, to              int // cells in reading order; to is -1 outside
	waited, moves, left int
	isStopped           bool
}

// stopParcels decides which of the riding parcels, in the order of their numbers, stay.
func stopParcels(riding, on []*parcel) {
	winner := make([]*parcel, len(on))
	for _, p := range riding {
		p.isStopped = false
		if p.to < 0 {
			continue
		}
		if w := winner[p.to]; w == nil || cmp.Or(cmp.Compare(p.waited, w.waited), cmp.Compare(p.weight, w.weight)) > 0 {
			winner[p.to] = p
		}
	}
	for _, p := range riding {
		if p.to >= 0 && (winner[p.to] != p || on[p.to] != nil && on[p.to].to == p.at) {
			for ; p != nil && !p.isStopped; p = winner[p.at] {
				p.isStopped = true
			}
		}
	}
}

func (p *parcel) finishSecond(now int, belts []int, on []*parcel) {
	if p.waited++; !p.isStopped {
		p.waited = 0
	}
	if belts[p.at] >= 4 && p.waited%3 == 0 {
		belts[p.at] = 4 + (belts[p.at]+1)%4
	}
	if p.isStopped {
		return
	}
	if p.moves++; on[p.at] == p { // the next parcel may have moved in already
		on[p.at] = nil
	}
	if p.to < 0 {
		p.left = now
	} else {
		p.at, on[p.to] = p.to, p
	}
}

package trace

import "sort"

// The code runs once for a set of inputs, and what each step shows is kept on
// the way. Of a run too long for that, only the first steps and those around the
// reader's are, and a step elsewhere runs it again.
type keeper struct {
	kept     map[int]*keptStep
	lastKept int
	spent    int
	isNear   bool // to the reader's step, or past it
}

type keptStep struct {
	sentence  string
	at        *Call
	answer    *string
	hidesCall bool
	place     string
	drawings  []Drawing // of the views that there were
	followers []func(Moment)
}

// Costs are in bytes copied, or what takes as long. The allowance is spent twice
// at most, and is small enough not to hold up a slider.
const (
	allowance = 8 << 20
	stepCost  = 1024
	// AllocationCost is the cost of one small object.
	AllocationCost = 128
	keptBehind     = 32
)

// Spend counts the cost of a copy that a view keeps.
func (r *Run) Spend(cost int) { r.spent += cost }

// KeepsNext reports whether the next step will be kept. What happens in a figure
// that turns out to have no steps always is.
func (r *Run) KeepsNext() bool {
	return r.Steps == 0 || r.Steps+1 == r.wanted || r.spent < allowance
}

// keep counts a step, and returns where to note what it shows, or nil.
func (r *Run) keep() (step *keptStep) {
	keeps := r.KeepsNext()
	if r.Steps++; keeps {
		step = &keptStep{at: r.Open, drawings: make([]Drawing, len(r.views))}
		for i, v := range r.views {
			step.drawings[i] = v.capture()
		}
		step.followers = r.captureFollowers()
		r.kept[r.Steps], r.lastKept = step, r.Steps
		r.Spend(stepCost)
	}
	if !r.isNear && r.Steps >= r.wanted-keptBehind {
		r.isNear, r.spent = true, 0
	}
	return step
}

// A History is a map that remembers what it held at each kept step.
type History[K comparable, V any] struct {
	run      *Run
	versions map[K][]version[V]
}

type version[V any] struct {
	since int
	value V
}

// NewHistory starts an empty one.
func NewHistory[K comparable, V any](r *Run) History[K, V] {
	return History[K, V]{r, map[K][]version[V]{}}
}

// Set gives key a value from the next step on.
func (h History[K, V]) Set(key K, value V) {
	versions, since := h.versions[key], h.run.lastKept+1
	if last := len(versions) - 1; last >= 0 && versions[last].since == since {
		versions[last].value = value
		return
	}
	h.versions[key] = append(versions, version[V]{since, value})
	h.run.Spend(AllocationCost)
}

// At returns a copy of what the map held: at the end, in a figure with no steps.
func (h History[K, V]) At(now Moment) map[K]V {
	held := map[K]V{}
	for key, versions := range h.versions {
		if known := sort.Search(len(versions), func(i int) bool { return now.IsPlayer && versions[i].since > now.Step }); known > 0 {
			held[key] = versions[known-1].value
		}
	}
	return held
}

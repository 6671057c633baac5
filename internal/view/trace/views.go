package trace

import (
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

// A Moment is the point of a finished run that its views are drawn at.
type Moment struct {
	IsPlayer  bool
	Step      int    // the reader's; 0 in a figure with no steps
	IsAsking  bool   // what the step found out must stay hidden
	Answer    string // what the step asks for, if it does
	HidesCall bool   // the step asks for the arguments of the call that it begins
}

// A Drawing draws what a view held at some point. It may also say a sentence,
// for a figure that has no caption.
type Drawing func(Moment) (panel figure.Panel, says string)

type view struct {
	capture func() Drawing
	first   Drawing // of what it held when it was made
}

// Watch adds a view that changes as the code runs. capture copies what it holds:
// now, at each kept step, and at the end of a figure that has no steps.
func (r *Run) Watch(capture func() Drawing) {
	const mostViews = 24
	if r.measuring {
		return
	}
	if len(r.views) == mostViews {
		r.Refuse("한 그림에는 보기를 %d개까지 넣을 수 있습니다. 반복문 안에서 만들고 있지 않은지 살펴보세요.", mostViews)
	}
	r.views = append(r.views, &view{capture, capture()})
}

// Later adds a view that is drawn once the code has run.
func (r *Run) Later(draw Drawing) { r.Watch(func() Drawing { return draw }) }

// Add adds finished panels, in their order among the views.
func (r *Run) Add(panels ...figure.Panel) {
	for _, panel := range panels {
		r.Later(func(Moment) (figure.Panel, string) { return panel, "" })
	}
}

// Follow adds code that makes views for the reader's step alone. capture copies
// what that code needs, at the times that [Run.Watch] does.
func (r *Run) Follow(capture func() func(Moment)) {
	if !r.measuring {
		r.followers = append(r.followers, capture)
		r.kept[0].followers = append(r.kept[0].followers, capture())
	}
}

func (r *Run) captureFollowers() (captured []func(Moment)) {
	for _, capture := range r.followers {
		captured = append(captured, capture())
	}
	return captured
}

// drawFollowers lets them add their views, and returns the caption that they gave.
func (r *Run) drawFollowers(now Moment) (caption string) {
	followers := r.shown.followers
	if !now.IsPlayer {
		followers = r.captureFollowers()
	}
	summary := r.Summary
	r.Summary = ""
	for _, draw := range followers {
		draw(now)
	}
	caption, r.Summary = r.Summary, summary
	return caption
}

func (r *Run) drawViews(now Moment) {
	var sentences []string
	for i, v := range r.views {
		draw := v.first
		if !now.IsPlayer {
			draw = v.capture()
		} else if i < len(r.shown.drawings) {
			draw = r.shown.drawings[i]
		}
		panel, says := draw(now)
		if r.Frame.Add(panel); says != "" {
			sentences = append(sentences, says)
		}
	}
	if r.Summary == "" {
		r.Summary = strings.Join(sentences, " ")
	}
}

// Attempt adds the views of draw, on a row of their own. If draw refuses or
// panics, it adds the reason under the given title instead.
func (r *Run) Attempt(title string, draw func()) {
	first := len(r.views)
	err := figure.Catch(func() {
		draw()
		for _, v := range r.views[first:] {
			panel, _ := v.capture()(Moment{})
			if len(r.views) == first+1 {
				panel.Span = figure.Full // or the next panel would move up beside it
			}
			v.capture = func() Drawing { return func(Moment) (figure.Panel, string) { return panel, "" } }
		}
	})
	if err != nil {
		r.views = r.views[:first]
		r.Add(figure.Panel{Title: title, Span: figure.Full, Listing: []figure.Line{{Text: err.Error(), Mark: figure.Faint}}})
	}
}

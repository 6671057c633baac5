package figure

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// A Figure draws a view. Draw depends on nothing but its frame.
type Figure struct {
	Name string
	Draw func(*Frame)
}

var registry = map[string]Figure{}

// Register makes a figure known to the engine. Saved notebooks and shared links
// hold its name and the names of its parameters, so they must never change.
func Register(name string, draw func(*Frame)) Figure {
	registry[name] = Figure{name, draw}
	return registry[name]
}

// Names lists the registered figures.
func Names() []string { return slices.Sorted(maps.Keys(registry)) }

// A Request asks for the view after an event: the reader changed the control of
// that name, or touched a picture. With no event it asks for the view of Params.
type Request struct {
	Figure string `json:"figure"`
	Params Params `json:"params"`
	Event  string `json:"event"`
	Value  string `json:"value"`
}

// A Reply holds a view or the Korean reason why there is none.
type Reply struct {
	View  *View  `json:"view,omitempty"`
	Error string `json:"error,omitempty"`
}

// A refusal carries Frame.Refuse's message up through a figure's Draw.
type refusal string

// Render draws the figure. Long work calls progress, if it is not nil, with the
// share done, and stops once ctx is cancelled.
func (fig Figure) Render(ctx context.Context, request Request, progress func(float64)) (view *View, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case refusal:
			view, err = nil, errors.New(string(cause))
		default:
			view, err = nil, fmt.Errorf("%s: %v", Crashed, cause)
		}
	}()
	f := &Frame{
		View:    View{Version: Version, Figure: fig.Name, Params: Params{}},
		Context: ctx, request: request, progress: progress,
	}
	fig.Draw(f)
	return &f.View, nil
}

// Crashed starts the message of a figure that panicked.
const Crashed = "그림을 그리다가 패닉이 일어났습니다"

// Find returns the registered figure of that name, or one that refuses to draw.
func Find(name string) Figure {
	if fig, found := registry[name]; found {
		return fig
	}
	return Figure{Draw: func(f *Frame) { f.Refuse("이 판의 알고노트에는 %q 그림이 없습니다.", name) }}
}

// Answer turns a Request into a Reply, both as JSON. find picks the figure.
func Answer(ctx context.Context, requestJSON string, find func(name string) Figure, progress func(float64)) string {
	var request Request
	var view *View
	var reply []byte
	err := json.Unmarshal([]byte(requestJSON), &request)
	if err == nil {
		view, err = find(request.Figure).Render(ctx, request, progress)
	}
	if err == nil {
		reply, err = json.Marshal(Reply{View: view})
	}
	if err != nil {
		reply, _ = json.Marshal(Reply{Error: err.Error()}) // a string always encodes
	}
	return string(reply)
}

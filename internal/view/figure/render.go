package figure

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"strings"
)

// A Figure draws a view. Draw depends on nothing but its frame. Saved notebooks
// and shared links hold its name and those of its parameters.
type Figure struct {
	Name string
	Draw func(*Frame)
}

// A Request asks for the view after an event: the reader changed the control of
// that name, or touched a picture. With no event it asks for the view of Params.
type Request struct {
	Figure string `json:"figure"`
	Params Params `json:"params"`
	Event  string `json:"event"`
	Value  string `json:"value"`

	KeptOnly bool `json:"-"` // answer only with a step that an earlier run kept
}

// A Reply holds a view or the Korean reason why there is none.
type Reply struct {
	View  *View  `json:"view,omitempty"`
	Error string `json:"error,omitempty"`
}

// These carry Frame.Refuse and Frame.Redraw up through a figure's Draw.
type (
	refusal   string
	redrawing Params
)

func (redrawing) Error() string { return "redraw" }

// Render draws the figure. Long work calls progress, if it is not nil, with the
// share done, and stops once ctx is cancelled.
func (fig Figure) Render(ctx context.Context, request Request, progress func(float64)) (*View, error) {
	f := &Frame{
		View:    View{Version: Version, Figure: fig.Name, Params: Params{}},
		Context: ctx, request: request, progress: progress,
	}
	err := Catch(func() { fig.Draw(f) })
	if changes, again := errors.AsType[redrawing](err); again {
		params := Params{}
		maps.Copy(params, request.Params)
		maps.Copy(params, changes)
		request.Params = params
		return fig.Render(ctx, request, progress)
	}
	if err != nil {
		return nil, err
	}
	if f.Table != nil {
		f.Tables = append(f.Tables, TitledTable{Rows: f.Table})
	}
	for _, panel := range f.Panels {
		if panel.Table != nil {
			f.Tables = append(f.Tables, TitledTable{panel.Title, panel.Table})
		}
	}
	return &f.View, nil
}

// Catch runs a part of a drawing, and returns its refusal or its panic.
func Catch(draw func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case refusal:
			err = errors.New(string(cause))
		case redrawing:
			err = cause
		default:
			err = fmt.Errorf("%s%s: %v", Crashed, authorsFunction(), cause)
		}
	}()
	draw()
	return nil
}

// Crashed starts the message of a figure that panicked.
const Crashed = "그림을 그리다가 패닉이 일어났습니다"

// authorsFunction names the cell's function that is panicking, if it has a name.
func authorsFunction() string {
	counters := make([]uintptr, 16)
	frames := runtime.CallersFrames(counters[:runtime.Callers(1, counters)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if name, ok := strings.CutPrefix(frame.Function, "main."); ok {
			if name, _, _ = strings.Cut(name, ".func"); name == "main" {
				return ""
			}
			return "(" + name + " 함수)"
		}
	}
	return ""
}

// Answer turns a Request into a Reply, both as JSON.
func Answer(requestJSON string, render func(Request) (*View, error)) string {
	var request Request
	var view *View
	var reply []byte
	err := json.Unmarshal([]byte(requestJSON), &request)
	if err == nil {
		view, err = render(request)
	}
	if err == nil {
		reply, err = json.Marshal(Reply{View: view})
	}
	if err != nil {
		reply, _ = json.Marshal(Reply{Error: err.Error()}) // a string always encodes
	}
	return string(reply)
}

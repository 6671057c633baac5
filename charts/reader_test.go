package charts

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/figure"
)

// A reader works one figure as the browser script does.
type reader struct {
	t   testing.TB
	fig figure.Figure
	*figure.View
}

func open(t testing.TB, fig figure.Figure, params figure.Params) *reader {
	t.Helper()
	r := &reader{t, fig, &figure.View{Params: params}}
	return r.do("", "")
}

func (r *reader) try(event string, value any) error {
	view, err := r.fig.Render(context.Background(), figure.Request{Params: r.Params, Event: event, Value: fmt.Sprint(value)}, nil)
	if err == nil {
		r.View = view
	}
	return err
}

func (r *reader) do(event string, value any) *reader {
	r.t.Helper()
	if err := r.try(event, value); err != nil {
		r.t.Fatalf("%s: %s=%v: %v", r.fig.Name, event, value, err)
	}
	return r
}

func (r *reader) says(parts ...string) *reader {
	r.t.Helper()
	for _, part := range parts {
		if !strings.Contains(r.Caption, part) {
			r.t.Errorf("%s says %q, want %q in it", r.fig.Name, r.Caption, part)
		}
	}
	return r
}

func (r *reader) refuses(event string, value any, cause string) {
	r.t.Helper()
	if err := r.try(event, value); err == nil || !strings.Contains(err.Error(), cause) {
		r.t.Errorf("%s: %s=%.40v gave %v, want %q", r.fig.Name, event, value, err, cause)
	}
}

// current returns the marked line of each listing.
func (r *reader) current() []string {
	var lines []string
	for _, panel := range r.Panels {
		for _, line := range panel.Listing {
			if line.Mark == figure.Current {
				lines = append(lines, strings.TrimSpace(line.Text))
			}
		}
	}
	return lines
}

func (r *reader) json() string {
	r.t.Helper()
	data, err := json.Marshal(r.View)
	if err != nil {
		r.t.Fatal(err)
	}
	return string(data)
}

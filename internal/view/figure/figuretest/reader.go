// Package figuretest works a figure in a test, as the browser script does.
package figuretest

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure"
)

// A Reader holds the view that a figure last drew.
type Reader struct {
	t   testing.TB
	fig figure.Figure
	*figure.View
}

// Open draws the view of params.
func Open(t testing.TB, fig figure.Figure, params figure.Params) *Reader {
	t.Helper()
	return Resume(t, fig, params).Do("", "")
}

// Resume starts at a saved view, and draws nothing yet.
func Resume(t testing.TB, fig figure.Figure, params figure.Params) *Reader {
	return &Reader{t, fig, &figure.View{Params: params}}
}

// Try sends an event, and keeps the old view if it is refused.
func (r *Reader) Try(event string, value any) error {
	view, err := r.fig.Render(context.Background(), figure.Request{Params: r.Params, Event: event, Value: fmt.Sprint(value)}, nil)
	if err == nil {
		r.View = view
	}
	return err
}

// Do is Try for an event that must work.
func (r *Reader) Do(event string, value any) *Reader {
	r.t.Helper()
	if err := r.Try(event, value); err != nil {
		r.t.Fatalf("%s: %s=%v: %v", r.fig.Name, event, value, err)
	}
	return r
}

// Says checks that the caption holds each part.
func (r *Reader) Says(parts ...string) *Reader {
	r.t.Helper()
	for _, part := range parts {
		if !strings.Contains(r.Caption, part) {
			r.t.Errorf("%s says %q, want %q in it", r.fig.Name, r.Caption, part)
		}
	}
	return r
}

// Refuses checks that an event is refused for the given cause.
func (r *Reader) Refuses(event string, value any, cause string) {
	r.t.Helper()
	if err := r.Try(event, value); err == nil || !strings.Contains(err.Error(), cause) {
		r.t.Errorf("%s: %s=%.40v gave %v, want %q", r.fig.Name, event, value, err, cause)
	}
}

// Current returns the marked line of each listing, in every language.
func (r *Reader) Current() []string {
	var lines []string
	for _, panel := range r.Panels {
		listed := panel.Listing
		for i, tab := range panel.Tabs {
			if i > 0 {
				listed = slices.Concat(listed, tab.Listing)
			}
		}
		for _, line := range listed {
			if line.Mark == figure.Current {
				lines = append(lines, strings.TrimSpace(line.Text))
			}
		}
	}
	return lines
}

// JSON returns the view as it is sent.
func (r *Reader) JSON() string {
	r.t.Helper()
	data, err := json.Marshal(r.View)
	if err != nil {
		r.t.Fatal(err)
	}
	return string(data)
}

// Rows returns the rows of the view's ith table, each joined with spaces.
func (r *Reader) Rows(i int) []string {
	var rows []string
	for _, row := range r.Tables[i].Rows {
		rows = append(rows, strings.Join(strings.Fields(strings.Join(row, " ")), " "))
	}
	return rows
}

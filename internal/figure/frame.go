package figure

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Frame is a view being drawn. Each control method adds the control to the
// view and returns its checked value, so a figure reads like a plain function.
type Frame struct {
	View
	Context  context.Context
	request  Request
	progress func(float64)
}

// Refuse ends the drawing with a Korean message. The last good view stays.
func (f *Frame) Refuse(format string, args ...any) {
	panic(refusal(fmt.Sprintf(format, args...)))
}

// Progress reports the share of long work that is done.
func (f *Frame) Progress(done float64) {
	if f.progress != nil {
		f.progress(done)
	}
}

// Add appends panels to the view.
func (f *Frame) Add(panels ...Panel) { f.Panels = append(f.Panels, panels...) }

// Event returns the value of the event, if it has this name.
func (f *Frame) Event(name string) (string, bool) {
	return f.request.Value, f.request.Event == name
}

// Changed reports whether the reader has just used one of the named controls.
func (f *Frame) Changed(names ...string) bool { return slices.Contains(names, f.request.Event) }

// Cell returns the cell of a rows×columns grid that the event touched, and the
// one that a drag came from; after a click they are the same.
func (f *Frame) Cell(event string, rows, columns int) (cell, from [2]int, touched bool) {
	value, touched := f.Event(event)
	if !touched {
		return cell, from, false
	}
	n, _ := fmt.Sscan(value, &cell[0], &cell[1], &from[0], &from[1]) // a click has only two
	if n < 4 {
		from = cell
	}
	if n < 2 || min(cell[0], cell[1], from[0], from[1]) < 0 || max(cell[0], from[0]) >= rows || max(cell[1], from[1]) >= columns {
		f.Refuse("그림 밖의 칸입니다.")
	}
	return cell, from, true
}

// Param returns a parameter that may have no control, and keeps it in the view.
func (f *Frame) Param(name, initial string) string {
	value, found := f.Params[name]
	if !found {
		value, found = f.Event(name)
	}
	if !found {
		value, found = f.request.Params[name]
	}
	if !found {
		value = initial
	}
	f.Params[name] = value
	return value
}

// Set overrides a parameter, before or after its control is added.
func (f *Frame) Set(name string, value any) { f.Params[name] = fmt.Sprint(value) }

// Int is Param for a whole number from lo to hi.
func (f *Frame) Int(name, label string, lo, hi, initial int) int {
	text := strings.TrimSpace(f.Param(name, strconv.Itoa(initial)))
	digits := strings.ReplaceAll(text, ",", "")
	value, err := strconv.Atoi(digits)
	// Commas count only as thousands separators: "1,5" is not 15.
	if err != nil || value < lo || value > hi || text != digits && text != Commas(value) {
		f.Refuse("%s: %s부터 %s까지의 정수여야 합니다. 받은 값: %.30q", label, Commas(lo), Commas(hi), text)
	}
	f.Set(name, value)
	return value
}

// Slider adds a slider with a number box. If there are stops, the slider offers
// only those, while the box takes any value from lo to hi.
func (f *Frame) Slider(name, label string, lo, hi, initial int, stops ...int) int {
	control := Control{Kind: "slider", Name: name, Label: label, Min: lo, Max: hi}
	for _, stop := range stops {
		control.Min, control.Max = 0, len(stops)-1
		control.Options = append(control.Options, strconv.Itoa(stop))
	}
	f.Controls = append(f.Controls, control)
	return f.Int(name, label, lo, hi, initial)
}

// Shrink lowers a parameter to hi if another control, which sets that limit,
// has just changed. Call it before adding the parameter's own control.
func (f *Frame) Shrink(name string, hi int, by ...string) {
	if value, err := strconv.Atoi(f.request.Params[name]); err == nil && value > hi && f.Changed(by...) {
		f.Set(name, hi)
	}
}

// Number adds a number box.
func (f *Frame) Number(name, label string, lo, hi, initial int) int {
	f.Controls = append(f.Controls, Control{Kind: "number", Name: name, Label: label})
	return f.Int(name, label, lo, hi, initial)
}

// Choice adds a switch and returns the index of the chosen option. Saved views
// hold that index, so new options go last.
func (f *Frame) Choice(name, label string, options ...string) int {
	f.Controls = append(f.Controls, Control{Kind: "choice", Name: name, Label: label, Options: options})
	return f.Int(name, label, 0, len(options)-1, 0)
}

// Menu adds a list of commands and returns the one just picked, if any.
func (f *Frame) Menu(name, label string, options ...string) (index int, picked bool) {
	f.Controls = append(f.Controls, Control{Kind: "menu", Name: name, Label: label, Options: options})
	if !f.Changed(name) {
		return 0, false
	}
	defer delete(f.Params, name)
	return f.Int(name, label, 0, len(options)-1, 0), true
}

// Toggle adds a checkbox.
func (f *Frame) Toggle(name, label string) bool {
	f.Controls = append(f.Controls, Control{Kind: "toggle", Name: name, Label: label})
	return f.Int(name, label, 0, 1, 0) == 1
}

// Button adds a button and reports whether it was just pressed.
func (f *Frame) Button(name, label string) bool {
	f.Controls = append(f.Controls, Control{Kind: "button", Name: name, Label: label})
	return f.Changed(name)
}

// Text adds a text area. Read it with Param, or with Event if it is not kept.
func (f *Frame) Text(name, label, hint string) {
	f.Controls = append(f.Controls, Control{Kind: "text", Name: name, Label: label, Hint: hint})
}

// SecondRow moves the controls that are added until its result is called to the
// second row, out of the way of those that a figure is about:
//
//	defer f.SecondRow()()
func (f *Frame) SecondRow() (end func()) {
	first := len(f.Controls)
	return func() {
		for i := first; i < len(f.Controls); i++ {
			f.Controls[i].Below = true
		}
	}
}

// Player adds the player and returns its step, from 0 to last. Call it after
// the controls: changing one rewinds, while touching a picture keeps the step.
func (f *Frame) Player(last int) int {
	f.LastStep = last
	if !f.Changed("", "step") {
		f.Shrink("step", last, f.request.Event)
	}
	for _, control := range f.Controls {
		if f.Changed(control.Name) {
			f.Set("step", 0)
		}
	}
	return f.Int("step", "단계", 0, last, 0)
}

// Commas writes an int or a *big.Int in groups of three digits.
func Commas(integer any) string {
	text := fmt.Sprint(integer)
	digits := strings.TrimPrefix(text, "-")
	var grouped strings.Builder
	grouped.WriteString(text[:len(text)-len(digits)])
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			grouped.WriteByte(',')
		}
		grouped.WriteByte(digits[i])
	}
	return grouped.String()
}

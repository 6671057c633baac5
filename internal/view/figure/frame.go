package figure

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

// A Frame is a view being drawn. Each control method adds the control to the
// view and returns its checked value, so a figure reads like a plain function.
type Frame struct {
	View
	Table    Table // numbers that belong to no one panel
	Context  context.Context
	request  Request
	progress func(float64)
	below    bool
}

// Refuse ends the drawing with a Korean message. The last good view stays.
func (f *Frame) Refuse(format string, args ...any) {
	panic(refusal(fmt.Sprintf(format, args...)))
}

// Check refuses if there is an error, in Korean if the error has it so.
func (f *Frame) Check(err error) {
	if err != nil {
		f.Refuse("%s", message.InKorean(err))
	}
}

// Progress reports the share of long work that is done.
func (f *Frame) Progress(done float64) {
	if f.progress != nil {
		f.progress(done)
	}
}

// Add appends panels to the view.
func (f *Frame) Add(panels ...Panel) { f.Panels = append(f.Panels, panels...) }

// Asked returns the parameters of the view that the event met.
func (f *Frame) Asked() Params { return f.request.Params }

// WillRun comes before the figure's code, and refuses if that may not run.
func (f *Frame) WillRun() {
	if f.request.KeptOnly {
		f.Refuse("이 단계는 코드를 다시 실행해야 볼 수 있습니다.")
	}
}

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

// Stroke is Cell for painting. It returns the cells of a drag after the one that
// it comes from, since a quick drag skips some; after a click, none.
func (f *Frame) Stroke(event string, rows, columns int) (from [2]int, cells [][2]int, touched bool) {
	to, from, touched := f.Cell(event, rows, columns)
	if strings.HasSuffix(f.request.Value, "jump") && touched { // the drag left the grid in between
		return from, [][2]int{to}, true
	}
	dr, dc := to[0]-from[0], to[1]-from[1]
	for i, length := 1, max(dr, -dr, dc, -dc); i <= length; i++ {
		cells = append(cells, [2]int{from[0] + dr*i/length, from[1] + dc*i/length})
	}
	return from, cells, touched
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

// Keep is Set for a parameter that links leave out while it is empty.
func (f *Frame) Keep(name, value string) {
	if f.Params[name] = value; value == "" {
		delete(f.Params, name)
	}
}

// Redraw starts the drawing again, with one parameter changed.
func (f *Frame) Redraw(name string, value any) { panic(redrawing{name: fmt.Sprint(value)}) }

// UsedControl reports whether the reader has just used a control added so far.
func (f *Frame) UsedControl() bool {
	return slices.ContainsFunc(f.Controls, func(c Control) bool { return f.Changed(c.Name) })
}

// Int is Param for a whole number from lo to hi. When something else has just
// moved those limits, the number moves with them.
func (f *Frame) Int(name, label string, lo, hi, initial int) int {
	text := f.Param(name, strconv.Itoa(initial))
	value, ok := ParseInt(text)
	if ok && lo <= hi && !f.Changed("", name) && text == f.request.Params[name] {
		value = max(lo, min(hi, value))
	}
	if !ok || value < lo || value > hi {
		f.Refuse("%s: %s부터 %s까지의 정수여야 합니다. 받은 값: %.30q", label, Commas(lo), Commas(hi), strings.TrimSpace(text))
	}
	f.Set(name, value)
	return value
}

// ParseInt reads a whole number. Commas count only as thousands separators:
// "1,5" is not 15.
func ParseInt(text string) (value int, ok bool) {
	text = strings.ReplaceAll(strings.TrimSpace(text), "−", "-")
	digits := strings.ReplaceAll(text, ",", "")
	value, err := strconv.Atoi(digits)
	return value, err == nil && (text == digits || text == Commas(value))
}

// Slider adds a slider with a number box. If there are stops, the slider offers
// only those, while the box takes any value from lo to hi.
func (f *Frame) Slider(name, label string, lo, hi, initial int, stops ...int) int {
	control := Control{Kind: "slider", Name: name, Label: label, Min: lo, Max: hi}
	for _, stop := range stops {
		control.Min, control.Max = 0, len(stops)-1
		control.Options = append(control.Options, strconv.Itoa(stop))
	}
	f.addControl(control)
	return f.Int(name, label, lo, hi, initial)
}

// Number adds a number box.
func (f *Frame) Number(name, label string, lo, hi, initial int) int {
	f.addControl(Control{Kind: "number", Name: name, Label: label})
	return f.Int(name, label, lo, hi, initial)
}

// Choice adds a switch and returns the index of the chosen option. Saved views
// hold that index, so new options go last.
func (f *Frame) Choice(name, label string, options ...string) int {
	f.addControl(Control{Kind: "choice", Name: name, Label: label, Options: options})
	return f.Int(name, label, 0, len(options)-1, 0)
}

// Menu adds a list of commands and returns the one just picked, if any.
func (f *Frame) Menu(name, label string, options ...string) (index int, picked bool) {
	f.addControl(Control{Kind: "menu", Name: name, Label: label, Options: options})
	if !f.Changed(name) {
		return 0, false
	}
	defer delete(f.Params, name)
	return f.Int(name, label, 0, len(options)-1, 0), true
}

// Toggle adds a checkbox.
func (f *Frame) Toggle(name, label string, initial bool) bool {
	f.addControl(Control{Kind: "toggle", Name: name, Label: label})
	if initial {
		f.Param(name, "1")
	}
	return f.Int(name, label, 0, 1, 0) == 1
}

// Button adds a button and reports whether it was just pressed.
func (f *Frame) Button(name, label string) bool {
	f.addControl(Control{Kind: "button", Name: name, Label: label})
	return f.Changed(name)
}

// Line adds a box for one line of text and returns that.
func (f *Frame) Line(name, label, initial string) string {
	f.addControl(Control{Kind: "line", Name: name, Label: label})
	return f.Param(name, initial)
}

// Text adds a text area. Read it with Param, or with Event if it is not kept.
func (f *Frame) Text(name, label, hint string) {
	f.addControl(Control{Kind: "text", Name: name, Label: label, Hint: hint})
}

// SecondRow moves the controls that are added until its result is called to the
// second row, out of the way of those that a figure is about:
//
//	defer f.SecondRow()()
func (f *Frame) SecondRow() (end func()) {
	before := f.below
	f.below = true
	return func() { f.below = before }
}

func (f *Frame) addControl(control Control) {
	control.Below = f.below
	f.Controls = append(f.Controls, control)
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

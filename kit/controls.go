package kit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/trace"
)

// name gives the parameter or the event of a label. The mark keeps it apart from the player's own.
func (f *Frame) name(label string) string {
	if rename := f.run().Rename; rename != nil {
		return cmp.Or(rename(label), "_"+label)
	}
	return "_" + label
}

// key is name for a new control.
func (f *Frame) key(label string) string {
	key := f.name(label)
	if slices.ContainsFunc(f.run().Controls, func(c figure.Control) bool { return c.Name == key }) {
		f.Refuse("이름이 %q인 입력이 둘입니다. 한 번만 선언하고 그 값을 다시 쓰세요.", label)
	}
	return key
}

// Int adds a slider from low to high that starts at value, and returns its
// number. The limits may depend on earlier controls.
func (f *Frame) Int(label string, value, low, high int) int {
	return f.run().Slider(f.key(label), label, low, high, value)
}

// Stops is [Frame.Int] for a wide range. The slider offers only the stops, and the
// box beside it takes any number from low to high.
func (f *Frame) Stops(label string, value, low, high int, stops ...int) int {
	return f.run().Slider(f.key(label), label, low, high, value, stops...)
}

// Number is [Frame.Int] with only the box.
func (f *Frame) Number(label string, value, low, high int) int {
	return f.run().Number(f.key(label), label, low, high, value)
}

// Button adds a button, and reports whether the reader has just pressed it. Keep
// what it does in [Frame.State], since the next picture starts afresh.
func (f *Frame) Button(label string) bool { return f.run().Button(f.key(label), label) }

// Menu is [Frame.Button] for a list of commands, such as examples to load. It
// returns the index of the one just picked.
func (f *Frame) Menu(label string, commands ...string) (index int, picked bool) {
	return f.run().Menu(f.key(label), label, commands...)
}

// Area adds a box for several lines, which shows example while it is empty. Read
// it with [Frame.State], or with [Frame.Event] if its text is to be used only once.
func (f *Frame) Area(label, example string) { f.run().Text(f.key(label), label, example) }

// Choice adds a menu that starts at its first option, and returns the index of
// the chosen one. Links hold that index, so add new options last.
func (f *Frame) Choice(label string, options ...string) int {
	if len(options) == 0 {
		f.Refuse("%s: 고를 것이 하나는 있어야 합니다.", label)
	}
	return f.run().Choice(f.key(label), label, options...)
}

// Switch adds a checkbox and reports whether it is on.
func (f *Frame) Switch(label string, on bool) bool { return f.run().Toggle(f.key(label), label, on) }

// More folds the controls that follow out of the way of those before, until its
// result is called.
func (f *Frame) More() (end func()) { return f.run().SecondRow() }

const longestInput = 200

// Text adds a box for a line of up to 200 characters, and returns it without
// the space around it.
func (f *Frame) Text(label, text string) string {
	text = strings.TrimSpace(f.run().Line(f.key(label), label, text))
	if utf8.RuneCountInString(text) > longestInput {
		f.Refuse("%s: %d글자까지 받습니다.", label, longestInput)
	}
	return text
}

// Ints adds a box for a list of 1 to 200 integers, and returns them. The reader
// may put spaces or commas between them, and brackets around.
func (f *Frame) Ints(label string, values ...int) []int {
	text := f.run().Line(f.key(label), label, strings.Trim(fmt.Sprint(values), "[]"))
	words := trace.Words(text)
	if len(words) == 0 || len(words) > longestInput {
		f.Refuse("%s: 정수를 1개부터 %d개까지 빈칸으로 나누어 적으세요.", label, longestInput)
	}
	for field := range strings.FieldsSeq(text) {
		if _, isOneNumber := figure.ParseInt(field); isOneNumber && strings.Contains(field, ",") {
			f.Refuse("%s: %q가 수 하나인지 여럿인지 알 수 없습니다. 쉼표를 빼거나 그 뒤를 띄어 쓰세요.", label, field)
		}
	}
	values = make([]int, len(words))
	for i, word := range words {
		var ok bool
		if values[i], ok = figure.ParseInt(word); !ok {
			f.Refuse("%s: %d번째 값이 정수가 아니거나 너무 큽니다. 받은 값: %.30q", label, i+1, word)
		}
	}
	return values
}

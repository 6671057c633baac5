package kit

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// How an author's values are written in a view.

// texts writes values that belong together. Go does not tell a rune from an
// int32, so runes and bytes are letters only if all of them can be printed.
// Zeros at the end are the part of a buffer that is not written yet.
func texts(items []any) []string {
	written := len(items)
	for written > 0 && (items[written-1] == rune(0) || items[written-1] == byte(0)) {
		written--
	}
	isText := written > 0 && !slices.ContainsFunc(items[:written], func(item any) bool { return letter(item) == "" })
	all := make([]string, len(items))
	for i, item := range items {
		if isText {
			all[i] = letter(item)
		} else {
			all[i] = trace.Short(item)
		}
	}
	return all
}

func text(item any) string { return texts([]any{item})[0] }

// inFull writes an item of a list in full, and a word of runes or bytes as a word.
func (f *Frame) inFull(item any) string {
	switch item.(type) {
	case rune, byte:
		return text(item)
	case []rune, []byte:
		if items := f.items("", item); !slices.ContainsFunc(items, func(item any) bool { return letter(item) == "" }) {
			return strings.Join(texts(items), "")
		}
	}
	return fmt.Sprint(item)
}

func letter(item any) string {
	r, isRune := item.(rune)
	if b, isByte := item.(byte); isByte && b <= unicode.MaxASCII {
		r, isRune = rune(b), true
	}
	if !isRune || !unicode.IsPrint(r) {
		return ""
	}
	return string(r)
}

// The values that programs use for infinity. Only the first are never meant as numbers.
var (
	plainInfinities = written(math.Inf(1), math.MaxFloat64, math.MaxInt64, math.MaxInt64/2, uint64(1<<63))
	usualInfinities = written(1<<62, 1<<60, int(1e18), 1e18, math.MaxInt32, 1<<31, 1<<30, int(1e9), 1e9, 0x3f3f3f3f, 987654321)
)

func written(values ...any) map[string]bool {
	set := map[string]bool{}
	for _, value := range values {
		set[unsigned(fmt.Sprint(value))] = true
	}
	return set
}

func unsigned(number string) string { return strings.TrimLeft(number, "+-") }

// infinities returns "∞" or "-∞" for each of a view's texts that stands for one.
// A number stays if another of the view comes near it, or if it may be input:
// the reader typed it, or the view is of a counterexample.
func (f *Frame) infinities(texts []string, usual map[string]bool) map[string]string {
	found, largest := map[string]string{}, 0.0
	for _, text := range texts {
		if digits := unsigned(text); plainInfinities[digits] || usual[digits] && f.run().IsLive() && !f.wasTyped(digits) {
			found[text] = strings.TrimPrefix(strings.TrimSuffix(text, digits), "+") + "∞"
		} else if size, err := strconv.ParseFloat(digits, 64); err == nil && size > largest {
			largest = size
		}
	}
	for text := range found {
		if size, _ := strconv.ParseFloat(unsigned(text), 64); largest*100 > size {
			delete(found, text)
		}
	}
	return found
}

func (f *Frame) wasTyped(digits string) bool {
	for _, value := range f.run().Params {
		if strings.Contains(value, digits) {
			return true
		}
	}
	return false
}

// showInfinity writes ∞ in the cells that stand for it. The number stays as their tooltip.
func (f *Frame) showInfinity(rows ...[]scene.Cell) {
	all, _ := textsOf(rows)
	signs := f.infinities(slices.Concat(all...), usualInfinities)
	for _, row := range rows {
		for i, cell := range row {
			if sign, found := signs[cell.Text]; found {
				row[i].Text, row[i].Tip = sign, cell.Text
			}
		}
	}
}

// roomFor is the width to keep for texts that some step shows.
func roomFor(texts ...string) (width int) {
	for _, text := range texts {
		if digits := unsigned(text); plainInfinities[digits] || usualInfinities[digits] {
			text = "∞"
		}
		width = max(width, figure.TextWidth(text, scene.TextSize))
	}
	return width
}

package kit

import (
	"fmt"
	"math"
	"math/big"
	"reflect"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
)

// A Colour fills a cell or a node, in the light theme and the dark.
type Colour string

// The colours. The zero Colour is none.
const (
	Blue   Colour = "blue"
	Orange Colour = "orange"
	Green  Colour = "green"
	Purple Colour = "purple"
	Red    Colour = "red"
	Gray   Colour = "gray" // faint, for what is done with
	Dark   Colour = "dark" // for walls
)

func (f *Frame) fill(colour Colour) figure.Colour {
	switch colour {
	case "":
		return ""
	case Gray:
		return "tile-0"
	case Dark:
		return figure.Muted
	case Blue, Orange, Green, Purple, Red:
		return figure.Colour(colour).Soft()
	}
	f.Refuse("%q라는 색은 없습니다. kit.Blue 같은 상수를 쓰세요.", colour)
	return ""
}

// items lists a slice, an array, the characters of a string, or what a pointer
// to one of those holds now.
func (f *Frame) items(title string, list any) []any {
	items, total := f.firstItems(title, list, mostPoints)
	f.checkSize(title, total, mostPoints)
	return items
}

func (f *Frame) firstItems(title string, list any, most int) (items []any, total int) {
	value := reflect.Indirect(reflect.ValueOf(list))
	if value.Kind() == reflect.String {
		value = reflect.ValueOf(strings.Split(value.String(), ""))
	}
	if value.Kind() != reflect.Slice && value.Kind() != reflect.Array {
		f.Refuse("%s: 슬라이스나 문자열이 있어야 할 자리입니다. 받은 것: %T", title, list)
	}
	for i := range min(value.Len(), most) {
		items = append(items, value.Index(i).Interface())
	}
	return items, value.Len()
}

// rows is items for a list of lists.
func (f *Frame) rows(title string, lists any) [][]any {
	var rows [][]any
	cells := 0
	for _, list := range f.items(title, lists) {
		rows = append(rows, f.items(title, list))
		cells += len(rows[len(rows)-1])
		f.checkSize(title, cells, mostCells)
	}
	return rows
}

// tuples is rows for edges and intervals, each of which may also be a struct.
func (f *Frame) tuples(title string, list any) (tuples [][]any) {
	items := f.items(title, list)
	f.checkSize(title, len(items), mostCells/2)
	for _, item := range items {
		value := reflect.Indirect(reflect.ValueOf(item))
		if value.Kind() != reflect.Struct {
			tuples = append(tuples, f.items(title, item))
			continue
		}
		var parts []any
		for _, field := range partsOf(value) {
			parts = append(parts, exported(field))
		}
		tuples = append(tuples, parts)
	}
	return tuples
}

// partsOf lists the fields of a struct, or the elements of an array.
func partsOf(value reflect.Value) (parts []reflect.Value) {
	if value.Kind() == reflect.Struct {
		for i := range value.NumField() {
			parts = append(parts, value.Field(i))
		}
		return parts
	}
	for i := range value.Len() {
		parts = append(parts, value.Index(i))
	}
	return parts
}

// exported reads a field, even one whose name is in lower case.
func exported(field reflect.Value) any {
	var plain any
	switch {
	case field.CanInt():
		plain = field.Int()
	case field.CanUint():
		plain = field.Uint()
	case field.CanFloat():
		plain = field.Float()
	default:
		return fmt.Sprint(field)
	}
	return reflect.ValueOf(plain).Convert(field.Type()).Interface()
}

const (
	mostCells  = 2500
	mostPoints = 10_000
)

func (f *Frame) checkSize(title string, size, most int) {
	if size > most {
		f.Refuse("%s: 값을 %s개까지 그릴 수 있습니다. 입력을 줄여 보세요.", title, figure.Commas(most))
	}
}

func (f *Frame) labels(title string, list any) []string { return texts(f.items(title, list)) }

// number reads any integer or real, a *big.Int, or nil for a gap.
func (f *Frame) number(title string, item any) plot.Number {
	if read, ok := item.(plot.Number); ok {
		return read
	}
	if large, ok := item.(*big.Int); ok || item == nil {
		return plot.Big(large)
	}
	switch value := reflect.ValueOf(item); {
	case value.CanInt():
		return plot.Int(int(value.Int()))
	case value.CanUint():
		return plot.Big(new(big.Int).SetUint64(value.Uint()))
	case value.CanFloat():
		return plot.Float(value.Float())
	}
	f.Refuse("%s: 수가 있어야 할 자리입니다. 받은 것: %T", title, item)
	return plot.Number{}
}

// numbers reads a list for a chart, which has no place for infinity.
func (f *Frame) numbers(title string, list any) []plot.Number {
	var numbers []plot.Number
	var plain []string
	for _, item := range f.items(title, list) {
		n := f.number(title, item)
		numbers, plain = append(numbers, n), append(plain, strings.ReplaceAll(n.Text, ",", ""))
	}
	signs := f.infinities(plain, nil)
	for i, text := range plain {
		if sign, found := signs[text]; found {
			numbers[i] = plot.Number{Value: math.Copysign(math.Inf(1), numbers[i].Value), Text: sign}
		}
	}
	return numbers
}

// Commas writes a count for a caption, as the figures do: "1,048,575".
func Commas(count int) string { return figure.Commas(count) }

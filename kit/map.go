package kit

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Map shows the keys of a Go map, each with its value.
type Map struct {
	marks
	frame *Frame
	ids   map[string]int
}

// Map adds a view of a map, which follows as your code changes it. Keys stand in
// order, and the first 100 show. A map to struct{} is drawn as a set. For a map
// that is replaced by another, pass its address.
func (f *Frame) Map(title string, entries any) *Map {
	const mostShown = 100
	m := &Map{f.newMarks(), f, map[string]int{}}
	most, widestKey, widest := 0, 0, 0
	f.run().Watch(func() trace.Drawing {
		keys, values := f.entries(title, entries)
		total := len(keys)
		keys, values = keys[:min(total, mostShown)], values[:min(total, mostShown)]
		names, held, places := texts(keys), texts(values), make([]place, len(keys))
		for i, key := range keys {
			places[i] = m.placeOf(key)
		}
		most, widestKey, widest = max(most, len(keys)), max(widestKey, roomFor(names...)), max(widest, roomFor(held...))
		return func(now trace.Moment) (figure.Panel, string) {
			marks, table := m.at(now), figure.Table{{"키", "값"}}
			keys, cells := f.cells(names, shownMarks{}), make([]scene.Cell, len(names))
			for i, at := range places {
				cells[i] = marks.cell(at, held[i])
				keys[i].Fill, keys[i].Accent = cells[i].Fill, cells[i].Accent
			}
			f.showInfinity(cells)
			for i, key := range keys {
				table = append(table, []string{key.Text, cells[i].Text})
			}
			_, keyWidth := textsOf([][]scene.Cell{keys})
			_, width := textsOf([][]scene.Cell{cells})
			drawn := scene.Container{Label: fmt.Sprintf("%s: 키 %d개", title, total), Cells: cells, Most: most, Widest: max(widest, width)}
			s := drawn.Map(keys, max(widestKey, keyWidth), total-len(keys))
			return figure.Panel{Title: title, Span: spanOf(s), Scene: s, Table: plot.Abridge(table)}, ""
		}
	})
	return m
}

// entries lists a map in the order of its keys. A set's values are empty.
func (f *Frame) entries(title string, entries any) (keys, values []any) {
	held := reflect.Indirect(reflect.ValueOf(entries))
	if held.Kind() != reflect.Map {
		f.Refuse("%s: 맵이 있어야 할 자리입니다. 받은 것: %T", title, entries)
	}
	f.checkSize(title, held.Len(), mostPoints)
	f.run().Spend(4 * held.Len() * trace.AllocationCost)
	for _, key := range slices.SortedFunc(slices.Values(held.MapKeys()), compareKeys) {
		var value any = ""
		if item := held.MapIndex(key); item.IsValid() && item.Type().Size() > 0 {
			value = item.Interface()
		}
		keys, values = append(keys, key.Interface()), append(values, value)
	}
	return keys, values
}

// compareKeys orders numbers by size, and arrays and structs by their parts.
func compareKeys(a, b reflect.Value) int {
	switch {
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	case a.Kind() == reflect.Array || a.Kind() == reflect.Struct:
		return slices.CompareFunc(partsOf(a), partsOf(b), compareKeys)
	}
	return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b))
}

func (m *Map) placeOf(key any) place {
	name := fmt.Sprint(key)
	if _, found := m.ids[name]; !found {
		m.ids[name] = len(m.ids)
	}
	return place{0, m.ids[name]}
}

// Mark highlights the entries of keys in the next step.
func (m *Map) Mark(keys ...any) {
	for _, key := range keys {
		m.accent(m.frame.run(), m.placeOf(key), scene.Written)
	}
}

// Paint colours the entry of a key from now on.
func (m *Map) Paint(key any, colour Colour) { m.fills.Set(m.placeOf(key), m.frame.fill(colour)) }

// Hide is [Grid.Hide] for the value of a key.
func (m *Map) Hide(key any) { m.hide(m.frame.run(), m.placeOf(key)) }

package kit

import (
	"fmt"
	"reflect"

	"github.com/algonote/algonote/internal/view/trace"
)

// snapshot copies the first items of an author's list, to be drawn later. What
// is no list stays as it is, for the drawing to refuse.
func (f *Frame) snapshot(list any, most int) any {
	return f.snapshotWith(list, most, func(item any) any {
		if item == nil || isFlat(reflect.TypeOf(item)) {
			return item
		}
		f.run().Spend(8 * trace.AllocationCost)
		return fmt.Sprint(item)
	})
}

// snapshotRows is snapshot for a list of lists.
func (f *Frame) snapshotRows(lists any) any {
	return f.snapshotWith(lists, mostCells+1, func(list any) any { return f.snapshot(list, mostCells+1) })
}

// snapshotNumbers is snapshot for a chart.
func (f *Frame) snapshotNumbers(title string, list any) any {
	return f.snapshotWith(list, mostPoints+1, func(item any) any { return f.number(title, item) })
}

// snapshotWith hands the items that cannot simply be copied to freeze.
func (f *Frame) snapshotWith(list any, most int, freeze func(item any) any) any {
	value := reflect.Indirect(reflect.ValueOf(list))
	if value.Kind() == reflect.String {
		return value.String()
	}
	if value.Kind() != reflect.Slice && value.Kind() != reflect.Array {
		return list
	}
	item, length := value.Type().Elem(), min(value.Len(), most)
	if isFlat(item) || item.Kind() == reflect.Slice && isFlat(item.Elem()) {
		return f.copyOf(value, reflect.SliceOf(item), length).Interface()
	}
	items := make([]any, length)
	for i := range items {
		items[i] = freeze(value.Index(i).Interface())
	}
	f.run().Spend(length * trace.AllocationCost)
	return items
}

// copyOf copies a list of flat values, or of slices of them.
func (f *Frame) copyOf(list reflect.Value, as reflect.Type, length int) reflect.Value {
	copied := reflect.MakeSlice(as, length, length)
	reflect.Copy(copied, list)
	f.run().Spend(2*trace.AllocationCost + length*int(as.Elem().Size()))
	if as.Elem().Kind() == reflect.Slice {
		for i := range length {
			row := copied.Index(i)
			row.Set(f.copyOf(row, row.Type(), row.Len()))
		}
	}
	return copied
}

// isFlat reports whether a value of the type refers to nothing that can change.
func isFlat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return isFlat(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if !isFlat(field.Type) {
				return false
			}
		}
		return true
	}
	return t.Kind() <= reflect.Complex128 || t.Kind() == reflect.String
}

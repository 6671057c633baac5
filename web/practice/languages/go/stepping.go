//go:build ignore

// The probes that instrument/stepping.go adds to a reader's program, and the description of each
// type that they meet. Every name here is one that the program will not have declared, and
// min, max and the like are not used, since it may have its own.
package main

import (
	algonoteList "container/list"
	algonoteReflect "reflect"
	algonoteUnsafe "unsafe"
)

var (
	algonoteTypeIDs = map[algonoteReflect.Type]int32{}
	algonoteTypes   []algonoteReflect.Type
	// The page reads each open call's variables, so the collector must leave them.
	algonoteFrames [][]any
	// What algonoteItems last gave, kept likewise, and all the copies since the last line began.
	algonoteListed []uint32
	algonoteCopies []algonoteReflect.Value
)

// A probe that may stand in a condition returns true.
func algonoteLine(line, inScope int32) bool {
	algonoteTellLine(line, inScope)
	algonoteCopies = algonoteCopies[:0]
	return true
}

func algonoteVariable(id int32, place int, pointer any) bool {
	if place >= 0 {
		frame := &algonoteFrames[len(algonoteFrames)-1]
		for len(*frame) <= place {
			*frame = append(*frame, nil)
		}
		(*frame)[place] = pointer
	}
	address, kind := algonoteLocate(algonoteReflect.ValueOf(pointer))
	algonoteTellVariable(id, address, kind)
	return true
}

func algonoteBegin() {
	algonoteFrames = append(algonoteFrames, nil)
	algonoteTellBegin()
}

func algonoteLeave(result any) {
	failure := recover()
	if failure != nil {
		algonoteTellUnwind()
	} else {
		if result != nil {
			algonoteTellResult(algonoteLocate(algonoteReflect.ValueOf(result)))
		}
		algonoteTellLeave()
	}
	algonoteFrames = algonoteFrames[:len(algonoteFrames)-1]
	if failure != nil {
		panic(failure)
	}
}

func algonoteAt[T any](subscript int32, key T) T {
	if algonoteWantsTouches() {
		address, kind := algonoteCopy(algonoteReflect.ValueOf(key))
		algonoteTellTouch(subscript, address, kind)
	}
	return key
}

func algonoteLocate(pointer algonoteReflect.Value) (address uint32, kind int32) {
	return uint32(uintptr(pointer.UnsafePointer())), algonoteType(pointer.Type().Elem())
}

func algonoteCopy(value algonoteReflect.Value) (address uint32, kind int32) {
	if value.Kind() == algonoteReflect.Interface {
		value = value.Elem()
	}
	if !value.IsValid() {
		value = algonoteReflect.ValueOf((*int)(nil))
	}
	pointer := algonoteReflect.New(value.Type())
	pointer.Elem().Set(value)
	algonoteCopies = append(algonoteCopies, pointer)
	return algonoteLocate(pointer)
}

// algonoteType describes a type once. A kind is a reader of containers.js or of recording/layouts.js.
func algonoteType(t algonoteReflect.Type) int32 {
	if id, found := algonoteTypeIDs[t]; found {
		return id
	}
	kind := t.Kind().String()
	switch k := t.Kind(); {
	case k == algonoteReflect.Uint8:
		kind = "byte"
	case algonoteReflect.Int <= k && k <= algonoteReflect.Int64:
		kind = "signed"
	case algonoteReflect.Uint <= k && k <= algonoteReflect.Uintptr:
		kind = "unsigned"
	case k == algonoteReflect.Float32 || k == algonoteReflect.Float64:
		kind = "real"
	case k == algonoteReflect.Struct && (t.PkgPath() == "main" || t.PkgPath() == ""):
		kind = "record"
	case k == algonoteReflect.Struct:
		kind = t.String()
	}
	id := algonoteTellType(kind, int32(t.Size()))
	algonoteTypeIDs[t], algonoteTypes = id, append(algonoteTypes, t)
	switch kind {
	case "array", "slice", "ptr", "map":
		algonoteTellPart(id, "", 0, algonoteType(t.Elem()))
	case "record", "bufio.Writer", "strings.Builder", "list.List":
		for i := 0; i < t.NumField(); i++ {
			algonoteTellPart(id, t.Field(i).Name, int32(t.Field(i).Offset), algonoteType(t.Field(i).Type))
		}
	}
	return id
}

// algonoteItems lists a map or a linked list, whose layouts are Go's own affair: a count,
// and then the address and the type of each key and value, or of each element.
//
//go:wasmexport items
func algonoteItems(address algonoteUnsafe.Pointer, kind int32, most int32) algonoteUnsafe.Pointer {
	algonoteListed = append(algonoteListed[:0], 0)
	add := func(value algonoteReflect.Value) {
		address, kind := algonoteCopy(value)
		algonoteListed = append(algonoteListed, address, uint32(kind))
		algonoteListed[0]++
	}
	if container := algonoteReflect.NewAt(algonoteTypes[kind], address).Elem(); container.Kind() == algonoteReflect.Map {
		for entries := container.MapRange(); most > 0 && entries.Next(); most-- {
			add(entries.Key())
			add(entries.Value())
		}
	} else {
		for element := (*algonoteList.List)(address).Front(); most > 0 && element != nil; element, most = element.Next(), most-1 {
			add(algonoteReflect.ValueOf(element.Value))
		}
	}
	return algonoteUnsafe.Pointer(&algonoteListed[0])
}

//go:wasmimport stepping line
func algonoteTellLine(line, inScope int32)

//go:wasmimport stepping settle
func algonoteSettle()

//go:wasmimport stepping variable
func algonoteTellVariable(id int32, address uint32, kind int32)

//go:wasmimport stepping begin
func algonoteTellBegin()

//go:wasmimport stepping enter
func algonoteEnter(function int32)

//go:wasmimport stepping result
func algonoteTellResult(address uint32, kind int32)

//go:wasmimport stepping leave
func algonoteTellLeave()

//go:wasmimport stepping unwind
func algonoteTellUnwind()

//go:wasmimport stepping wantsTouches
func algonoteWantsTouches() bool

//go:wasmimport stepping touch
func algonoteTellTouch(subscript int32, address uint32, kind int32)

//go:wasmimport stepping type
func algonoteTellType(kind string, size int32) int32

//go:wasmimport stepping part
func algonoteTellPart(owner int32, name string, offset, kind int32)

//go:build ignore

// This file is compiled with a reader's program once instrument has rewritten it.
// The imports have names that the program will not have declared.
package main

import (
	algonoteFmt "fmt"
	algonoteReflect "reflect"
	algonoteRuntime "runtime"
	algonoteDebug "runtime/debug"
)

const (
	algonoteCallsPerUnwind = 512
	algonoteLongestValue   = 40
)

var (
	algonoteCalls uint32
	_             = algonoteDebug.SetMaxStack(int(algonoteLargestStack()))
)

// algonoteUnwind empties the browser's stack now and then. Go keeps its own in memory,
// and after a switch of goroutines enters only the innermost function again.
func algonoteUnwind() {
	if algonoteCalls++; algonoteCalls%algonoteCallsPerUnwind == 0 {
		algonoteRuntime.Gosched()
	}
}

func algonoteEnter(name string, arguments ...any) {
	if algonoteWantsEvents() {
		for _, argument := range arguments {
			algonoteValue(algonoteText(argument))
		}
	}
	algonoteCall(name)
}

func algonoteReturn[T any](result *T) {
	if algonoteWantsEvents() {
		algonoteValue(algonoteText(*result))
	}
	algonoteLeave()
}

// algonoteText is empty for a value that is long, or whose printing could run the reader's code.
func algonoteText(value any) string {
	var text string
	switch value.(type) {
	case string:
		text = algonoteFmt.Sprintf("%.*q", algonoteLongestValue, value)
	case []int, []int64, []bool:
		if algonoteReflect.ValueOf(value).Len() <= algonoteLongestValue {
			text = algonoteFmt.Sprint(value)
		}
	case bool, int, int8, int16, int32, int64, uint, uint8, uint16, uint32, uint64, float32, float64:
		text = algonoteFmt.Sprint(value)
	}
	if len(text) > algonoteLongestValue {
		return ""
	}
	return text
}

//go:wasmimport algonote largestStack
func algonoteLargestStack() int32

//go:wasmimport algonote wantsEvents
func algonoteWantsEvents() bool

//go:wasmimport algonote value
func algonoteValue(text string)

//go:wasmimport algonote enter
func algonoteCall(name string)

//go:wasmimport algonote leave
func algonoteLeave()

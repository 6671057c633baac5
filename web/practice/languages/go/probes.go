//go:build ignore

// This file is compiled with a reader's program once instrument has rewritten it.
// The imports have names that the program will not have declared.
package main

import (
	algonoteRuntime "runtime"
	algonoteDebug "runtime/debug"
)

const algonoteCallsPerUnwind = 512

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

//go:wasmimport algonote largestStack
func algonoteLargestStack() int32

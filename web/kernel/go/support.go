//go:build ignore

// This file is compiled with every cell. Its names are none that a cell will declare.
package main

import (
	algonoteRuntime "runtime"
	algonoteDebug "runtime/debug"
)

var (
	algonoteCalls uint32
	_             = algonoteDebug.SetMaxStack(256 << 20)
)

// algonoteUnwind empties the browser's small stack now and then. Go keeps its own in
// memory, and after a switch of goroutines enters only the innermost function again.
func algonoteUnwind() {
	if algonoteCalls++; algonoteCalls%512 == 0 {
		algonoteRuntime.Gosched()
	}
}

// Package solutions holds a complete program for each problem, in four languages:
// NUMBER/main.py, main.cpp, Main.java and main.go. NUMBER/WAY has four more, for
// another way that a lesson teaches.
package solutions

import "embed"

// Files holds the programs. Their text may change in any release.
//
//go:embed [0-9]*
var Files embed.FS

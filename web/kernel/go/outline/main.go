// Outline lists the declarations of Go files, under the keys by which GoNB
// remembers them. It is built for WASI and runs in the browser.
//
// Usage:
//
//	outline INPUT OUTPUT
//
// INPUT holds the files, with a zero byte between them. OUTPUT gets JSON, which
// ../../types.d.ts describes.
package main

import (
	"encoding/json"
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"strings"
)

type outline struct {
	Errors       []fault       `json:"errors"`
	Declarations []declaration `json:"declarations"`
}

type fault struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func main() {
	input, err := os.ReadFile(os.Args[1])
	if err != nil {
		panic(err)
	}
	var outlines []outline
	for source := range strings.SplitSeq(string(input), "\x00") {
		outlines = append(outlines, outlineOf(source))
	}
	output, _ := json.Marshal(outlines) // plain data always encodes
	if err := os.WriteFile(os.Args[2], output, 0o644); err != nil {
		panic(err)
	}
}

func outlineOf(source string) outline {
	found, files := outline{[]fault{}, []declaration{}}, token.NewFileSet()
	syntax, err := parser.ParseFile(files, "", source, parser.ParseComments)
	if list, failed := errors.AsType[scanner.ErrorList](err); failed {
		for _, each := range list {
			found.Errors = append(found.Errors, fault{each.Pos.Line, each.Msg})
		}
		return found
	}
	f := file{source, files.File(syntax.FileStart)}
	for _, node := range syntax.Decls {
		switch node := node.(type) {
		case *ast.FuncDecl:
			found.Declarations = append(found.Declarations, f.function(node))
		case *ast.GenDecl:
			found.Declarations = append(found.Declarations, f.group(node)...)
		}
	}
	return found
}

// Instrument adds probes to a reader's program. It is built for WASI and runs in the
// browser. Every line keeps its number.
//
// Usage:
//
//	instrument [-deep] [-sites SITES] FILE
//
// FILE is rewritten in place. It then needs ../probes.go, and with -sites ../stepping.go too.
package main

import (
	"encoding/json"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"maps"
	"os"
	"slices"
)

// insertions is the text to add at each position.
type insertions map[token.Pos]string

func main() {
	deep := flag.Bool("deep", false, "let recursion go deeper than the browser's stack")
	sitesFile := flag.String("sites", "", "announce each step, and write here what the probes' numbers stand for")
	flag.Parse()
	if err := instrument(flag.Arg(0), *deep, *sitesFile); err != nil {
		log.Fatal(err)
	}
}

func instrument(name string, deep bool, sitesFile string) error {
	source, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
	if err != nil {
		return err
	}

	added := insertions{}
	if deep {
		added.unwindInEachFunction(file)
	}
	if sitesFile != "" {
		found, err := addSteps(positions, file, added)
		if err != nil {
			return err
		}
		encoded, _ := json.Marshal(found) // plain data always encodes
		if err := os.WriteFile(sitesFile, encoded, 0o644); err != nil {
			return err
		}
	}
	for _, position := range slices.Backward(slices.Sorted(maps.Keys(added))) {
		source = slices.Insert(source, int(position-file.FileStart), []byte(added[position])...)
	}
	return os.WriteFile(name, source, 0o644)
}

func (added insertions) unwindInEachFunction(file *ast.File) {
	for node := range ast.Preorder(file) {
		var body *ast.BlockStmt
		switch node := node.(type) {
		case *ast.FuncLit:
			body = node.Body
		case *ast.FuncDecl:
			body = node.Body
		}
		if body != nil {
			added[body.Lbrace+1] += "algonoteUnwind();"
		}
	}
}

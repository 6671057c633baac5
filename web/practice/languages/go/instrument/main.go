// Instrument adds a statement to the start of each function in a reader's program.
// It is built for WASI and runs in the browser. Every line keeps its number.
//
// Usage:
//
//	instrument [-deep] [-trace] FILE
//
// FILE is rewritten in place, and then needs the functions of ../probes.go.
package main

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
)

func main() {
	deep := flag.Bool("deep", false, "let recursion go deeper than the browser's stack")
	trace := flag.Bool("trace", false, "announce calls and returns")
	flag.Parse()
	source, err := os.ReadFile(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	file, err := parser.ParseFile(token.NewFileSet(), flag.Arg(0), source, parser.SkipObjectResolution)
	if err != nil {
		log.Fatal(err)
	}

	added := insertions{}
	for _, f := range functions(file) {
		if *deep {
			added[f.body.Lbrace+1] += "algonoteUnwind();"
		}
		if *trace && f.name != "" {
			added.announce(f)
		}
	}
	for _, position := range slices.Backward(slices.Sorted(maps.Keys(added))) {
		source = slices.Insert(source, int(position-file.FileStart), []byte(added[position])...)
	}
	if err := os.WriteFile(flag.Arg(0), source, 0o644); err != nil {
		log.Fatal(err)
	}
}

type function struct {
	name      string // empty if its calls are not recorded
	signature *ast.FuncType
	body      *ast.BlockStmt
}

// functions lists those with a body. A literal is named after the variable that is given it.
func functions(file *ast.File) []function {
	var found []function
	names := map[ast.Expr]string{}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.AssignStmt:
			for i, value := range node.Rhs {
				if variable, ok := node.Lhs[i].(*ast.Ident); ok {
					names[value] = variable.Name
				}
			}
		case *ast.ValueSpec:
			for i, value := range node.Values {
				names[value] = node.Names[i].Name
			}
		case *ast.FuncLit:
			found = append(found, function{names[node], node.Type, node.Body})
		case *ast.FuncDecl:
			isEntry := node.Recv == nil && (node.Name.Name == "main" || node.Name.Name == "init")
			if node.Body != nil && !isEntry {
				found = append(found, function{node.Name.Name, node.Type, node.Body})
			}
		}
	}
	return found
}

// insertions is the text to add at each position.
type insertions map[token.Pos]string

func (added insertions) announce(f function) {
	arguments := []string{fmt.Sprintf("%q", f.name)}
	for _, field := range f.signature.Params.List {
		for _, name := range field.Names {
			if name.Name != "_" {
				arguments = append(arguments, name.Name)
			}
		}
	}
	leave := "algonoteLeave()"
	if result := added.nameResult(f.signature.Results); result != "" {
		leave = "algonoteReturn(&" + result + ")"
	}
	added[f.body.Lbrace+1] += fmt.Sprintf("algonoteEnter(%s);defer %s;", strings.Join(arguments, ","), leave)
}

// nameResult returns the name of a single result, giving it one if need be.
func (added insertions) nameResult(results *ast.FieldList) string {
	if results.NumFields() != 1 {
		return ""
	}
	const name = "algonoteResult"
	switch field := results.List[0]; {
	case len(field.Names) == 1 && field.Names[0].Name == "_":
		return ""
	case len(field.Names) == 1:
		return field.Names[0].Name
	case results.Opening.IsValid():
		added[field.Pos()] += name + " "
	default:
		added[field.Pos()] += "(" + name + " "
		added[field.End()] += ")"
	}
	return name
}

// Exports prints the exported names of Go files as JSON, for the browser's kernel
// to import packages and complete names with. Its input lists the files, in JSON.
package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
)

type exports struct {
	Names   []string `json:"names"`
	Members []string `json:"members"` // methods and fields
}

func main() {
	var paths []string
	if err := json.NewDecoder(os.Stdin).Decode(&paths); err != nil {
		log.Fatal(err)
	}
	all := map[string]exports{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			log.Fatal(err)
		}
		ast.FileExports(file)
		all[path] = exportsOf(file)
	}
	if err := json.NewEncoder(os.Stdout).Encode(all); err != nil {
		log.Fatal(err)
	}
}

func exportsOf(file *ast.File) exports {
	found := exports{[]string{}, []string{}}
	add := func(list *[]string, names ...*ast.Ident) {
		for _, name := range names {
			if name.IsExported() {
				*list = append(*list, name.Name)
			}
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil {
				add(&found.Names, node.Name)
			} else {
				add(&found.Members, node.Name)
			}
			return false
		case *ast.ValueSpec:
			add(&found.Names, node.Names...)
			return false
		case *ast.TypeSpec:
			add(&found.Names, node.Name)
		case *ast.Field:
			add(&found.Members, node.Names...)
			return false
		}
		return true
	})
	return found
}

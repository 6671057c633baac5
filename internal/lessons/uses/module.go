package main

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A module holds its packages by import path.
type module map[string]*pkg

type pkg struct {
	ImportPath, Name, Dir                       string
	GoFiles, IgnoredGoFiles, EmbedFiles, SFiles []string
	Module                                      struct{ Main bool }

	declared map[string][]*decl // a method counts under the name of its type
	all      []*decl
	literals map[string]bool // its numbers and strings, in lower case
	names    map[string]bool // the strings that it gives to a field called Name
}

// A decl is one top-level declaration.
type decl struct {
	pkg       *pkg
	file      string
	uses      []*decl
	embeds    bool
	generated bool
	atStart   bool // it may act on other packages before main does
}

func load(folder string) (module, error) {
	// With -deps, since go.mod keeps the solutions out of ./...
	list := exec.Command("go", "list", "-e", "-deps", "-json=ImportPath,Name,Dir,Module,GoFiles,IgnoredGoFiles,EmbedFiles,SFiles", "./...")
	list.Dir, list.Stderr = folder, os.Stderr
	listing, err := list.Output()
	if err != nil {
		return nil, err
	}
	m := module{}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		p := &pkg{declared: map[string][]*decl{}, literals: map[string]bool{}, names: map[string]bool{}}
		if err := decoder.Decode(p); err != nil {
			return nil, err
		}
		if p.Module.Main && p.Name != "main" && !strings.Contains(p.ImportPath, "/tests/") {
			m[p.ImportPath] = p
		}
	}
	// A declaration can be linked to what it uses only when all are known.
	var links []func()
	for _, p := range m {
		for _, name := range slices.Concat(p.GoFiles, p.IgnoredGoFiles) {
			if strings.HasSuffix(name, "_test.go") {
				continue
			}
			path := filepath.Join(p.Dir, name)
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
			for _, node := range file.Decls {
				if group, ok := node.(*ast.GenDecl); !ok || group.Tok != token.IMPORT {
					d := p.declare(path, node)
					d.generated = ast.IsGenerated(file)
					links = append(links, func() { m.link(d, node, file) })
				}
			}
		}
	}
	for _, link := range links {
		link()
	}
	return m, nil
}

func (p *pkg) declare(path string, node ast.Decl) *decl {
	d := &decl{pkg: p, file: path}
	p.all = append(p.all, d)
	under := func(name ast.Node) bool {
		if name, ok := name.(*ast.Ident); ok && name.Name != "_" {
			p.declared[name.Name] = append(p.declared[name.Name], d)
		}
		return true
	}
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Recv == nil {
			under(node.Name)
			d.atStart = node.Name.Name == "init"
		} else {
			ast.Inspect(node.Recv.List[0].Type, under)
		}
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				under(spec.Name)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					under(name)
				}
			}
		}
	}
	return d
}

func (m module) link(d *decl, node ast.Decl, file *ast.File) {
	imported := map[string]*pkg{}
	for _, spec := range file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value) // it has been parsed
		switch p := m[path]; {
		case p == nil:
		case spec.Name == nil:
			imported[p.Name] = p
		case spec.Name.Name == ".":
			d.uses = append(d.uses, p.all...)
		default:
			imported[spec.Name.Name] = p
		}
	}
	d.uses = append(d.uses, d.pkg.named(node, imported)...)
	if group, ok := node.(*ast.GenDecl); ok && group.Tok == token.VAR {
		d.atStart = d.pkg.callsModule(group, imported)
	}
	ast.Inspect(node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Comment:
			d.embeds = d.embeds || strings.HasPrefix(node.Text, "//go:embed")
		case *ast.BasicLit:
			d.pkg.literals[plain(node.Value)] = true
		case *ast.KeyValueExpr:
			key, _ := node.Key.(*ast.Ident)
			if value, ok := node.Value.(*ast.BasicLit); ok && key != nil && key.Name == "Name" {
				d.pkg.names[plain(value.Value)] = true
			}
		}
		return true
	})
}

// named returns the declarations that the names under node may stand for.
func (p *pkg) named(node ast.Node, imported map[string]*pkg) (found []*decl) {
	ast.Inspect(node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			found = append(found, p.declared[node.Name]...)
		case *ast.SelectorExpr:
			if name, ok := node.X.(*ast.Ident); ok && imported[name.Name] != nil {
				found = append(found, imported[name.Name].declared[node.Sel.Name]...)
			}
			found = append(found, p.named(node.X, imported)...)
			return false
		}
		return true
	})
	return found
}

// callsModule tells whether giving these variables their values calls code of the module.
func (p *pkg) callsModule(variables *ast.GenDecl, imported map[string]*pkg) (calls bool) {
	ast.Inspect(variables, func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok && len(p.named(call.Fun, imported)) > 0 {
			calls = true
		}
		_, waits := node.(*ast.FuncLit)
		return !waits
	})
	return calls
}

func plain(literal string) string { return strings.ToLower(strings.Trim(literal, "\"` ")) }

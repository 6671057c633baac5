package main

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"
)

// unwindCall starts each function that may recurse; ../support.go declares it.
const unwindCall = "algonoteUnwind();"

var builtins = strings.Fields(`append cap clear copy delete len make max min new panic print println
	bool byte float64 int int32 int64 rune string uint uint32 uint64`)

type declaration struct {
	Kind       string              `json:"kind"`
	Keys       []string            `json:"keys"`
	Line       int                 `json:"line"`
	Text       string              `json:"text"`
	Unwinding  string              `json:"unwinding"`
	Uses       []string            `json:"uses"`
	Selections map[string][]string `json:"selections"`
	Calls      bool                `json:"calls"`
	Path       string              `json:"path,omitempty"`
	Alias      string              `json:"alias,omitempty"`
}

type file struct {
	source string
	lines  *token.File
}

func (f file) between(from, to token.Pos) string {
	return f.source[f.lines.Offset(from):f.lines.Offset(to)]
}

func (f file) start(kind token.Token, at token.Pos, keys ...string) declaration {
	line := f.lines.PositionFor(at, false).Line
	return declaration{Kind: kind.String(), Keys: keys, Line: line, Uses: []string{}, Selections: map[string][]string{}}
}

func (f file) function(node *ast.FuncDecl) declaration {
	key := node.Name.Name
	if node.Recv.NumFields() > 0 {
		receiver := "unknown" // GoNB's word for a generic type by value
		switch written := node.Recv.List[0].Type.(type) {
		case *ast.Ident:
			receiver = written.Name
		case *ast.StarExpr:
			receiver = f.between(written.X.Pos(), written.X.End())
		}
		key = receiver + "~" + key
	}
	first := node.Pos()
	if node.Doc != nil { // it may hold a directive
		first = node.Doc.Pos()
	}
	d := f.start(token.FUNC, first, key)
	f.add(&d, f.between(first, node.Pos()), node)
	return d
}

func (f file) group(node *ast.GenDecl) (found []declaration) {
	// With iota, a constant means nothing outside its block.
	if node.Tok == token.CONST && len(node.Specs) > 0 {
		d := f.start(token.CONST, node.Pos())
		for _, spec := range node.Specs {
			d.Keys = append(d.Keys, namesOf(spec.(*ast.ValueSpec))...)
		}
		f.add(&d, "", node)
		return []declaration{d}
	}
	for _, spec := range node.Specs {
		switch spec := spec.(type) {
		case *ast.ImportSpec:
			d := f.start(token.IMPORT, spec.Pos())
			d.Keys = []string{}
			d.Path, _ = strconv.Unquote(spec.Path.Value) // the parser has read it
			if spec.Name != nil {
				d.Alias = spec.Name.Name
			}
			found = append(found, d)
		case *ast.TypeSpec:
			d := f.start(token.TYPE, spec.Pos(), spec.Name.Name)
			f.add(&d, "type ", spec)
			found = append(found, d)
		case *ast.ValueSpec:
			found = append(found, f.variables(spec)...)
		}
	}
	return found
}

// variables keeps together only those that share one value.
func (f file) variables(spec *ast.ValueSpec) (found []declaration) {
	if len(spec.Values) > 0 && (len(spec.Names) == 1 || len(spec.Values) != len(spec.Names)) {
		d := f.start(token.VAR, spec.Pos(), namesOf(spec)...)
		f.add(&d, "var ", spec)
		return []declaration{d}
	}
	for i, name := range spec.Names {
		d := f.start(token.VAR, name.Pos(), name.Name)
		f.add(&d, "var ", name)
		if spec.Type != nil {
			f.add(&d, " ", spec.Type)
		}
		if len(spec.Values) > 0 {
			f.add(&d, " = ", spec.Values[i])
		}
		found = append(found, d)
	}
	return found
}

func namesOf(spec *ast.ValueSpec) (names []string) {
	for _, name := range spec.Names {
		names = append(names, name.Name)
	}
	return names
}

// add appends a node's text to a declaration, and notes what it mentions.
func (f file) add(d *declaration, before string, root ast.Node) {
	var bodies []token.Pos
	for node := range ast.Preorder(root) {
		switch node := node.(type) {
		case *ast.Ident:
			if !slices.Contains(d.Uses, node.Name) {
				d.Uses = append(d.Uses, node.Name)
			}
		case *ast.SelectorExpr:
			if left, isName := node.X.(*ast.Ident); isName && left.Obj == nil {
				d.Selections[left.Name] = append(d.Selections[left.Name], node.Sel.Name)
			}
		case *ast.CallExpr:
			d.Calls = true
		case *ast.FuncDecl:
			if node.Body != nil && mayRecurse(node.Body) {
				bodies = append(bodies, node.Body.Lbrace+1)
			}
		case *ast.FuncLit:
			if mayRecurse(node.Body) {
				bodies = append(bodies, node.Body.Lbrace+1)
			}
		}
	}
	slices.Sort(bodies)
	d.Text += before + f.between(root.Pos(), root.End())
	d.Unwinding += before
	from := root.Pos()
	for _, to := range bodies {
		d.Unwinding += f.between(from, to) + unwindCall
		from = to
	}
	d.Unwinding += f.between(from, root.End())
}

func mayRecurse(body *ast.BlockStmt) bool {
	for node := range ast.Preorder(body) {
		if call, isCall := node.(*ast.CallExpr); isCall {
			if name, isName := call.Fun.(*ast.Ident); !isName || name.Obj != nil || !slices.Contains(builtins, name.Name) {
				return true
			}
		}
	}
	return false
}

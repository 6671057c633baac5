package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// sites mirrors Sites in ../../recording/probes.js.
type sites struct {
	Functions  []function  `json:"functions"`
	Variables  []variable  `json:"variables"`
	Subscripts []subscript `json:"subscripts"`
}

type function struct {
	Name string `json:"name"`
	Line int    `json:"line"`
}

type variable struct {
	Name  string `json:"name"`
	Place int    `json:"place"`
}

type subscript struct {
	Variable  int      `json:"variable"`
	Subscript int      `json:"subscript"`
	Fields    []string `json:"fields"`
	Access    string   `json:"access"`
}

const (
	none   = -1
	global = -1
)

// A stepping adds the probes of ../stepping.go to one file.
type stepping struct {
	sites
	added      insertions
	positions  *token.FileSet
	scopes     []map[string]int // of variables, the innermost last
	inScope    int              // how many variables of the current function are
	subscripts map[*ast.IndexExpr]int
	// A probe would make a constant index an int, which such a map does not take.
	hasOtherKeys bool
}

func addSteps(positions *token.FileSet, file *ast.File, added insertions) (sites, error) {
	s := &stepping{added: added, positions: positions, scopes: []map[string]int{{}}, subscripts: map[*ast.IndexExpr]int{}}
	s.sites = sites{[]function{}, []variable{}, []subscript{}}
	isOrdered := false
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.GoStmt:
			return sites{}, errors.New("goroutines have no one order of steps")
		case *ast.MapType:
			key, isNamed := node.Key.(*ast.Ident)
			s.hasOtherKeys = s.hasOtherKeys || isNamed && key.Name != "int" && key.Name != "string"
		case *ast.FuncDecl:
			isOrdered = isOrdered || node.Name.Name == "Less"
		}
	}
	for _, declaration := range file.Decls {
		for _, spec := range variableSpecs(declaration) {
			for _, probe := range s.declare(spec.Names, true) {
				added[file.FileEnd] += "\nvar _ = " + probe
			}
		}
	}
	for _, declaration := range file.Decls {
		for _, spec := range variableSpecs(declaration) {
			for i, value := range spec.Values {
				s.namedLiteral(spec.Names[i], value)
			}
		}
		f, isFunction := declaration.(*ast.FuncDecl)
		// What sort and heap call in the middle of their work is not followed.
		if isFunction && f.Body != nil && !(isOrdered && f.Recv != nil && slices.Contains([]string{"Len", "Less", "Swap", "Push", "Pop"}, f.Name.Name)) {
			s.function(f.Name.Name, f.Recv, f.Type, f.Body)
		}
	}
	return s.sites, nil
}

func variableSpecs(declaration ast.Decl) (specs []*ast.ValueSpec) {
	if general, ok := declaration.(*ast.GenDecl); ok && general.Tok == token.VAR {
		for _, spec := range general.Specs {
			specs = append(specs, spec.(*ast.ValueSpec))
		}
	}
	return specs
}

// open starts a scope, and returns what ends it.
func (s *stepping) open() (end func()) {
	inScope := s.inScope
	s.scopes = append(s.scopes, map[string]int{})
	return func() { s.scopes, s.inScope = s.scopes[:len(s.scopes)-1], inScope }
}

// declare returns the probes that tell where the new ones among names are.
func (s *stepping) declare(names []*ast.Ident, isGlobal bool) (probes []string) {
	scope := s.scopes[len(s.scopes)-1]
	for _, name := range names {
		if _, isOld := scope[name.Name]; isOld || name.Name == "_" {
			continue
		}
		place := global
		if !isGlobal {
			place = s.inScope
			s.inScope++
		}
		scope[name.Name] = len(s.Variables)
		probes = append(probes, fmt.Sprintf("algonoteVariable(%d,%d,&%s)", len(s.Variables), place, name.Name))
		s.Variables = append(s.Variables, variable{name.Name, place})
	}
	return probes
}

func (s *stepping) declareFields(list *ast.FieldList) (probes []string) {
	if list != nil {
		for _, field := range list.List {
			probes = append(probes, s.declare(field.Names, false)...)
		}
	}
	return probes
}

func (s *stepping) declareAll(names ...ast.Expr) (probes []string) {
	for _, name := range names {
		if name, ok := name.(*ast.Ident); ok {
			probes = append(probes, s.declare([]*ast.Ident{name}, false)...)
		}
	}
	return probes
}

func (s *stepping) lookUp(name string) int {
	for _, scope := range slices.Backward(s.scopes) {
		if id, found := scope[name]; found {
			return id
		}
	}
	return none
}

func (s *stepping) line(node ast.Node) string {
	return fmt.Sprintf("algonoteLine(%d,%d)", s.positions.PositionFor(node.Pos(), false).Line, s.inScope)
}

func (s *stepping) addAll(position token.Pos, probes []string, separator string) {
	if len(probes) > 0 {
		s.added[position] += strings.Join(probes, separator) + separator
	}
}

// namedLiteral follows a function that is given to a variable, and so not one that a sort compares by.
func (s *stepping) namedLiteral(target, value ast.Expr) {
	name, isNamed := target.(*ast.Ident)
	if literal, ok := value.(*ast.FuncLit); ok && isNamed {
		s.function(name.Name, nil, literal.Type, literal.Body)
	}
}

func (s *stepping) function(name string, receiver *ast.FieldList, signature *ast.FuncType, body *ast.BlockStmt) {
	defer s.open()()
	s.inScope = 0
	probes := append([]string{"algonoteBegin()"}, s.declareFields(signature.Params)...)
	probes = append(probes, fmt.Sprintf("algonoteEnter(%d)", len(s.Functions)), "defer algonoteLeave("+s.resultOf(signature.Results)+")")
	s.Functions = append(s.Functions, function{name, s.positions.PositionFor(signature.Pos(), false).Line})
	s.addAll(body.Lbrace+1, slices.Concat(probes, s.declareFields(receiver), s.declareFields(signature.Results)), ";")
	s.statements(body.List)
}

// resultOf returns the address of a single result, giving it a name if need be.
func (s *stepping) resultOf(results *ast.FieldList) string {
	const name = "algonoteResult"
	if results.NumFields() != 1 {
		return "nil"
	}
	switch field := results.List[0]; {
	case len(field.Names) == 1 && field.Names[0].Name == "_":
		return "nil"
	case len(field.Names) == 1:
		return "&" + field.Names[0].Name
	case results.Opening.IsValid():
		s.added[field.Pos()] += name + " "
	default:
		s.added[field.Pos()] += "(" + name + " "
		s.added[field.End()] += ")"
	}
	return "&" + name
}

func (s *stepping) statements(list []ast.Stmt) {
	for _, statement := range list {
		switch statement.(type) {
		case *ast.EmptyStmt, *ast.BlockStmt:
		default:
			s.added[statement.Pos()] += s.line(statement) + ";"
		}
		if probes := s.statement(statement); len(probes) > 0 {
			s.added[statement.End()] += ";" + strings.Join(probes, ";")
		}
	}
}

// statement returns the probes of the variables that it declares.
func (s *stepping) statement(statement ast.Stmt) (probes []string) {
	switch node := statement.(type) {
	case nil:
	case *ast.LabeledStmt:
		return s.statement(node.Stmt)
	case *ast.BranchStmt:
		s.added[node.Pos()] += "algonoteSettle();"
	case *ast.DeclStmt:
		for _, spec := range variableSpecs(node.Decl) {
			for i, value := range spec.Values {
				s.namedLiteral(spec.Names[i], value)
				s.expression(value, "read")
			}
			probes = append(probes, s.declare(spec.Names, false)...)
		}
	case *ast.AssignStmt:
		return s.assignment(node)
	case *ast.IncDecStmt:
		s.expression(node.X, "update")
	case *ast.BlockStmt:
		defer s.open()()
		s.statements(node.List)
	case *ast.IfStmt:
		defer s.open()()
		s.condition(node.Cond, node, s.statement(node.Init))
		s.statement(node.Body)
		s.statement(node.Else)
	case *ast.ForStmt:
		defer s.open()()
		declared := s.statement(node.Init)
		if node.Cond != nil {
			s.condition(node.Cond, node, declared)
		}
		s.loopBody(node, node.Body, declared)
	case *ast.RangeStmt:
		defer s.open()()
		s.expression(node.X, "read")
		var declared []string
		if node.Tok == token.DEFINE {
			declared = s.declareAll(node.Key, node.Value)
		}
		s.loopBody(node, node.Body, declared)
	case *ast.SwitchStmt:
		defer s.open()()
		declared := s.statement(node.Init)
		s.expression(node.Tag, "read")
		s.clauses(node.Body, declared)
	case *ast.TypeSwitchStmt:
		defer s.open()()
		declared := s.statement(node.Init)
		s.clauses(node.Body, append(declared, s.statement(node.Assign)...))
	case *ast.SelectStmt:
	default:
		s.expression(node, "read")
	}
	return probes
}

func (s *stepping) assignment(node *ast.AssignStmt) (probes []string) {
	access := "update"
	if node.Tok == token.ASSIGN || node.Tok == token.DEFINE {
		access = "write"
	}
	for _, target := range node.Lhs {
		s.expression(target, access)
	}
	for i, value := range node.Rhs {
		s.namedLiteral(node.Lhs[i], value)
		s.expression(value, "read")
	}
	if node.Tok != token.DEFINE {
		return nil
	}
	return s.declareAll(node.Lhs...)
}

// condition tells of the variables again each time, as every pass of a loop has its own.
func (s *stepping) condition(condition ast.Expr, owner ast.Stmt, declared []string) {
	s.addAll(condition.Pos(), append([]string{s.line(owner)}, declared...), "&&")
	s.added[condition.Pos()] += "("
	s.expression(condition, "read")
	s.added[condition.End()] += ")"
}

func (s *stepping) loopBody(loop ast.Stmt, body *ast.BlockStmt, declared []string) {
	s.addAll(body.Lbrace+1, append([]string{s.line(loop)}, declared...), ";")
	s.statement(body)
	s.added[body.Rbrace] += ";algonoteSettle()"
}

func (s *stepping) clauses(body *ast.BlockStmt, declared []string) {
	for _, statement := range body.List {
		clause, end := statement.(*ast.CaseClause), s.open()
		for _, value := range clause.List {
			s.expression(value, "read")
		}
		s.addAll(clause.Colon+1, declared, ";")
		s.statements(clause.Body)
		end()
	}
}

func (s *stepping) expression(root ast.Node, access string) {
	if root == nil {
		return
	}
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit, *ast.ArrayType:
			return false
		case *ast.UnaryExpr:
			if node.Op == token.AND { // mostly for Fscan
				s.expression(node.X, "write")
				return false
			}
		case *ast.IndexExpr:
			if node == root {
				s.subscript(node, access)
			} else {
				s.subscript(node, "read")
			}
			return false
		}
		return true
	})
}

func (s *stepping) subscript(node *ast.IndexExpr, access string) {
	s.expression(node.X, "read")
	site, isKnown := s.originOf(node.X)
	if !isKnown || !s.keepsType(node.Index) {
		s.expression(node.Index, "read")
		return
	}
	site.Access, s.subscripts[node] = access, len(s.Subscripts)
	s.added[node.Index.Pos()] += fmt.Sprintf("algonoteAt(%d,", len(s.Subscripts))
	s.Subscripts = append(s.Subscripts, site)
	s.expression(node.Index, "read")
	s.added[node.Index.End()] += ")"
}

// keepsType reports whether an index means the same as the argument of a generic function.
func (s *stepping) keepsType(index ast.Expr) bool {
	hasVariable := false
	for node := range ast.Preorder(index) {
		switch node := node.(type) {
		case *ast.BasicLit:
			if node.Kind == token.FLOAT {
				return false
			}
		case *ast.BinaryExpr:
			if node.Op == token.SHL && s.hasOtherKeys {
				return false
			}
		case *ast.Ident:
			hasVariable = hasVariable || s.lookUp(node.Name) != none
		}
	}
	return hasVariable || !s.hasOtherKeys
}

func (s *stepping) originOf(expression ast.Expr) (site subscript, isKnown bool) {
	switch node := ast.Unparen(expression).(type) {
	case *ast.Ident:
		id := s.lookUp(node.Name)
		return subscript{Variable: id, Subscript: none, Fields: []string{}}, id != none
	case *ast.IndexExpr:
		id, found := s.subscripts[node]
		return subscript{Variable: none, Subscript: id, Fields: []string{}}, found
	case *ast.StarExpr:
		return s.originOf(node.X)
	case *ast.SelectorExpr:
		site, isKnown = s.originOf(node.X)
		site.Fields = append(site.Fields, node.Sel.Name)
	}
	return site, isKnown
}

// Api prints a Go file that compiles only while the named packages keep every
// exported name, signature, field, method and constant that they have today.
//
// Usage: api PACKAGE...
package main

import (
	"fmt"
	"go/format"
	"go/importer"
	"go/token"
	"go/types"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
)

type record struct {
	imports map[string]bool
	body    strings.Builder
	aliases map[string]string // how a user spells a type of an internal package
}

func main() {
	r := record{imports: map[string]bool{}, aliases: map[string]string{}}
	from := importer.ForCompiler(token.NewFileSet(), "source", nil)
	var objects []types.Object
	for _, path := range os.Args[1:] {
		pkg, err := from.Import(path)
		if err != nil {
			log.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				objects = append(objects, object)
				r.noteAlias(object)
			}
		}
	}
	for _, object := range objects {
		r.pin(object)
	}

	text := "// tests/promises/record wrote this. Delete a line only with its upgrade step in CHANGELOG.md.\n\n" +
		"// Package release stops compiling when a released Go name goes or changes.\npackage release\n\nimport (\n"
	for _, path := range slices.Sorted(maps.Keys(r.imports)) {
		text += fmt.Sprintf("%q\n", path)
	}
	source, err := format.Source([]byte(text + ")\n\n" + r.body.String()))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(source))
}

func (r *record) noteAlias(object types.Object) {
	if alias, ok := object.(*types.TypeName); ok && alias.IsAlias() {
		if target := types.TypeString(types.Unalias(alias.Type()), nil); strings.Contains(target, "/internal/") {
			r.aliases[target] = object.Pkg().Name() + "." + object.Name()
		}
	}
}

func (r *record) qualify(pkg *types.Package) string {
	if strings.Contains(pkg.Path(), "/internal/") {
		return pkg.Path()
	}
	r.imports[pkg.Path()] = true
	return pkg.Name()
}

func (r *record) spell(t types.Type) string {
	text := types.TypeString(t, r.qualify)
	for target, alias := range r.aliases {
		text = strings.ReplaceAll(text, target, alias)
	}
	return text
}

// declare leaves out what holds an internal type, as no user can spell that.
func (r *record) declare(format string, args ...any) {
	if line := fmt.Sprintf("var "+format+"\n", args...); !strings.Contains(line, "/internal/") {
		r.body.WriteString(line)
	}
}

func (r *record) pin(object types.Object) {
	name := r.qualify(object.Pkg()) + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		// A changed value makes a duplicate key.
		r.declare("_ = map[bool]int{false: 0, %s == %s: 0}", name, object.Val().ExactString())
		if basic, ok := object.Type().(*types.Basic); !ok || basic.Info()&types.IsUntyped == 0 {
			r.declare("_ *%s = new(%s)", r.spell(object.Type()), name)
		} else if basic.Kind() == types.UntypedInt {
			r.declare("_, _ = int64(0)+%[1]s, int(0)+%[1]s", name)
		}
	case *types.Var:
		r.declare("_ *%s = &%s", r.spell(object.Type()), name)
	case *types.Func:
		r.pinFunction(name, object.Signature())
	case *types.TypeName:
		r.pinType(name, object.Type())
	}
}

// pinFunction pins a generic function at each type that its constraint lists.
func (r *record) pinFunction(name string, signature *types.Signature) {
	if signature.TypeParams().Len() == 0 {
		r.declare("_ %s = %s", r.spell(signature), name)
		return
	}
	for i := range allowedTypes(signature.TypeParams().At(0)) {
		var arguments []types.Type
		var spelled []string
		for parameter := range signature.TypeParams().TypeParams() {
			allowed := allowedTypes(parameter)
			arguments, spelled = append(arguments, allowed[i%len(allowed)]), append(spelled, r.spell(allowed[i%len(allowed)]))
		}
		instance, err := types.Instantiate(nil, signature, arguments, true)
		if err != nil {
			log.Fatal(err)
		}
		r.declare("_ %s = %s[%s]", r.spell(instance), name, strings.Join(spelled, ", "))
	}
}

func allowedTypes(parameter *types.TypeParam) (allowed []types.Type) {
	for embedded := range parameter.Constraint().Underlying().(*types.Interface).EmbeddedTypes() {
		if union, ok := embedded.(*types.Union); ok {
			for term := range union.Terms() {
				allowed = append(allowed, term.Type())
			}
		}
	}
	if allowed == nil {
		return []types.Type{types.Typ[types.Int]}
	}
	return allowed
}

func (r *record) pinType(name string, t types.Type) {
	if constraint, ok := t.Underlying().(*types.Interface); ok && !constraint.IsMethodSet() {
		return // the functions that use it are pinned at each of its types
	}
	if structure, ok := t.Underlying().(*types.Struct); ok {
		r.declare("_ = %s{}", name)
		for field := range structure.Fields() {
			if field.Exported() {
				r.declare("_ *%s = &new(%s).%s", r.spell(field.Type()), name, field.Name())
			}
		}
	} else {
		r.declare("_ = (*%s)(new(%s))", r.spell(t.Underlying()), name)
	}
	ofValue := types.NewMethodSet(t)
	receiver := t
	if !types.IsInterface(t) {
		receiver = types.NewPointer(t)
	}
	for method := range types.NewMethodSet(receiver).Methods() {
		if !method.Obj().Exported() {
			continue
		}
		owner := "(*" + name + ")(nil)"
		if ofValue.Lookup(method.Obj().Pkg(), method.Obj().Name()) != nil {
			owner = "any(nil).(" + name + ")" // it has no address, so a pointer method will not do
		}
		r.declare("_ = func() %s { return %s.%s }", r.spell(method.Type()), owner, method.Obj().Name())
	}
}

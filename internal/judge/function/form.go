// Package function is the function form of a problem: the reader writes
// solution(...), and the judge calls it. A harness, appended to the reader's source
// so that its lines keep their numbers, reads each call's arguments as a line of
// JSON and writes each result as one. The result is printed and compared by the
// problem itself, so building, limits, shrinking and stepping are a program's.
package function

import (
	"fmt"
	"go/ast"
	"go/parser"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
)

// A Form is the function that answers one problem.
type Form struct {
	problem    *grading.Problem // as grading.Called returns it
	parameters []parameter
	results    []variable
	needsBig   bool // an argument may be more than a number of JavaScript holds
}

type kind int

const (
	integer kind = iota // of 32 bits
	long
	floating
	boolean
	text
	record
)

// A variable is a value, or with depth a list of them, or a list of lists.
type variable struct {
	name   string // of a result, may be empty
	kind   kind
	depth  int
	record string // the name of its type, for rows that mix numbers and words
	fields []variable
}

type parameter struct {
	variable
	format.Argument
}

// Of returns the function form of p. The error says why it has none.
func Of(p *grading.Problem) (*Form, error) {
	if err := p.Err(); err != nil {
		return nil, err
	}
	f := &Form{problem: grading.Called(p)}
	arguments := format.Arguments(p.Task().Layout)
	if len(arguments) == 0 {
		return nil, formless(message.New("its input has a format of its own, which does not divide into arguments", "입력 형식이 특별해서 인자로 나눌 수 없습니다"))
	}
	types := grading.ResultTypes(f.problem)
	parameterNames, resultNames := namesIn(p.Task().Signature, len(arguments), len(types))
	taken := names{}
	for i, a := range arguments {
		v := f.variableOf(a, taken)
		if v.name = a.Name; parameterNames != nil {
			v.name = parameterNames[i]
		}
		v.name = taken.claim(v.name)
		f.parameters = append(f.parameters, parameter{v, a})
	}
	for i, t := range types {
		v, isPlain := resultOf(t)
		if !isPlain {
			return nil, formless(message.New("its answer is not made of numbers, strings and arrays", "답을 수와 문자열, 배열로 나타낼 수 없습니다"))
		}
		if resultNames != nil {
			v.name = resultNames[i]
		}
		f.results = append(f.results, v)
	}
	return f, nil
}

func formless(why *message.Message) error {
	return message.New("this problem has no function form: %v. Solve it with standard input and output",
		"이 문제는 함수로 풀 수 없습니다. %v. 표준 입출력으로 풀어 주세요", why)
}

func (f *Form) variableOf(a format.Argument, taken names) variable {
	v, own, texts := variable{depth: a.Depth}, names{}, 0
	for _, cell := range a.Cells {
		field := variable{name: own.claim(cell.Name)}
		switch {
		case cell.IsText:
			field.kind, texts = text, texts+1
		case cell.Most > math.MaxInt32:
			field.kind, f.needsBig = long, f.needsBig || cell.Most >= 1<<53
		}
		v.kind, v.fields = max(v.kind, field.kind), append(v.fields, field)
	}
	if 0 < texts && texts < len(a.Cells) {
		if v.kind, v.depth, v.record = record, 1, "Row"; a.Name == "commands" {
			v.record = "Command"
		}
		v.record = taken.claim(v.record)
	}
	return v
}

// resultOf takes every integer for a long one, since no shape bounds an answer.
func resultOf(t reflect.Type) (v variable, isPlain bool) {
	const deepest = 3
	for ; v.depth <= deepest && !t.Implements(reflect.TypeFor[fmt.Stringer]()); v.depth, t = v.depth+1, t.Elem() {
		switch zero := reflect.Zero(t); {
		case t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
			continue
		case zero.CanInt(), zero.CanUint():
			v.kind = long
		case zero.CanFloat():
			v.kind = floating
		case t.Kind() == reflect.Bool:
			v.kind = boolean
		case t.Kind() == reflect.String:
			v.kind = text
		default:
			return v, false
		}
		return v, true
	}
	return v, false
}

// namesIn returns the names that a problem of the book gives, where there are as many as wanted.
func namesIn(signature string, parameters, results int) (ofParameters, ofResults []string) {
	expression, _ := parser.ParseExpr(signature) // most problems have none
	declared, isFunction := expression.(*ast.FuncType)
	if !isFunction {
		return nil, nil
	}
	listed := func(list *ast.FieldList, count int) (all []string) {
		if list.NumFields() != count {
			return nil
		}
		for _, field := range list.List {
			for _, name := range field.Names {
				all = append(all, name.Name)
			}
		}
		return all
	}
	return listed(declared.Params, parameters), listed(declared.Results, results)
}

// names are those that are taken in one scope.
type names map[string]bool

// The words of the five languages that cannot name a variable, and those that a starter uses.
const reserved = `abstract and answer arguments as asm assert async auto await bool boolean break byte case catch chan char class compl concept const
	continue debugger def default defer del delete do double elif else enum eval except explicit export extends extern fallthrough false False final finally
	float for friend from func function global go goto if implements import in inline instanceof int interface is lambda let linux long map mutable namespace
	native new nil None nonlocal not null operator or package pair pass private protected public raise range register requires return select short signed
	sizeof solution static string struct super switch synchronized template this throw throws transient true True try tuple type typedef typeid typename
	typeof union unix unsigned using var vector virtual void volatile while with xor yield`

// claim returns a name like the wanted one that is free, and that every language allows.
func (taken names) claim(wanted string) string {
	if !regexp.MustCompile(`^[A-Za-z]\w*$`).MatchString(wanted) {
		wanted = "value"
	}
	if slices.Contains(strings.Fields(reserved), wanted) {
		wanted += "_"
	}
	name := wanted
	for number := 2; taken[name]; number++ {
		name = fmt.Sprint(wanted, number)
	}
	taken[name] = true
	return name
}

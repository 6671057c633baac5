package format

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"

	"github.com/algonote/algonote/internal/message"
)

// A formula computes a bound from the numbers so far and the current row.
type formula func(numbers, row []int) int

// A bound is a limit or a length: a constant, or an expression of earlier values.
type bound struct {
	constant int
	text     string
	formula  formula // nil for a constant
	uses     []int   // the slots of the numbers that it names
	isName   bool    // it is one of those numbers and nothing more
}

// boundOf takes an int or a string.
func boundOf(value any) bound {
	if text, ok := value.(string); ok {
		return bound{text: text, formula: func(_, _ []int) int { return 0 }}
	}
	constant, _ := value.(int)
	return bound{constant: constant}
}

func (b *bound) at(numbers, row []int) int {
	if b.formula == nil {
		return b.constant
	}
	return b.formula(numbers, row)
}

func (b *bound) is(slot int) bool { return b.isName && b.uses[0] == slot }

// A scope holds the names that a bound may use.
type scope struct{ numbers, row []Field }

func (b *bound) compile(names scope) error {
	if b.formula == nil {
		return nil
	}
	expression, err := parser.ParseExpr(b.text)
	if err != nil {
		return b.unreadable()
	}
	b.formula, err = b.translate(expression, names)
	_, isName := expression.(*ast.Ident)
	b.isName = isName && len(b.uses) == 1
	return err
}

func (b *bound) unreadable() error {
	return message.New("the bound %q must consist of earlier names, integers, + - * / %% <<, min and max (2^n is 1<<n)",
		"범위 %q에는 앞에 나온 이름, 정수, + - * / %% <<, min, max만 쓸 수 있습니다(2^n은 1<<n)", b.text)
}

func (b *bound) translate(expression ast.Expr, names scope) (formula, error) {
	switch e := expression.(type) {
	case *ast.ParenExpr:
		return b.translate(e.X, names)
	case *ast.BasicLit:
		if value, err := strconv.ParseInt(e.Value, 0, 0); err == nil {
			return func(_, _ []int) int { return int(value) }, nil
		}
	case *ast.Ident:
		return b.lookUp(e.Name, names)
	case *ast.UnaryExpr:
		if e.Op == token.SUB {
			return b.apply("-", &ast.BasicLit{Value: "0"}, e.X, names)
		}
	case *ast.BinaryExpr:
		return b.apply(e.Op.String(), e.X, e.Y, names)
	case *ast.CallExpr:
		if name, ok := e.Fun.(*ast.Ident); ok && len(e.Args) == 2 {
			return b.apply(name.Name, e.Args[0], e.Args[1], names)
		}
	}
	return nil, b.unreadable()
}

func (b *bound) lookUp(name string, names scope) (formula, error) {
	named := func(f Field) bool { return f.name == name && f.sort == integer && !f.absent }
	if column := slices.IndexFunc(names.row, named); column >= 0 {
		return func(_, row []int) int { return row[column] }, nil
	}
	if slot := slices.IndexFunc(names.numbers, named); slot >= 0 {
		b.uses = append(b.uses, slot)
		return func(numbers, _ []int) int { return numbers[slot] }, nil
	}
	return nil, message.New("the bound %q uses %s, but no earlier number has that name",
		"범위 %q에 쓴 이름(%s)이 그보다 앞에 없습니다", b.text, name)
}

func (b *bound) apply(name string, left, right ast.Expr, names scope) (formula, error) {
	operate := operation(name)
	if operate == nil {
		return nil, b.unreadable()
	}
	x, err := b.translate(left, names)
	if err != nil {
		return nil, err
	}
	y, err := b.translate(right, names)
	return func(numbers, row []int) int { return operate(x(numbers, row), y(numbers, row)) }, err
}

// operation returns nil for an unknown name. No input may cause a panic, so
// dividing by zero gives zero.
func operation(name string) func(x, y int) int {
	switch name {
	case "+":
		return func(x, y int) int { return x + y }
	case "-":
		return func(x, y int) int { return x - y }
	case "*":
		return func(x, y int) int { return x * y }
	case "/", "%":
		return func(x, y int) int {
			switch {
			case y == 0:
				return 0
			case name == "/":
				return x / y
			}
			return x % y
		}
	case "<<":
		return func(x, y int) int { return x << uint(y) }
	case "min":
		return func(x, y int) int { return min(x, y) }
	case "max":
		return func(x, y int) int { return max(x, y) }
	}
	return nil
}

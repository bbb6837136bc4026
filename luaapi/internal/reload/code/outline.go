package code

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"hotdeck/luaapi/internal/dialect/syntax"
)

// identifiers are the fields that say which definition a table is.
var identifiers = []string{"id", "key", "name"}

// function is a function as it is written.
type function struct {
	label    string // what it is assigned or passed to, such as "Hero.draw" or "{burn}.on_hit"
	expr     *ast.FunctionExpr
	tokens   []token // its own and those of the functions inside it
	children []*function
	proto    *lua.FunctionProto
}

// token is a node of the syntax tree, less its parts.
type token struct {
	kind reflect.Type
	text string
}

func tokenOf(node syntax.Node) token {
	t := token{kind: reflect.TypeOf(node)}
	switch n := node.(type) {
	case *ast.IdentExpr:
		t.text = n.Value
	case *ast.StringExpr:
		t.text = n.Value
	case *ast.NumberExpr:
		t.text = n.Value
	case *ast.FuncCallExpr:
		t.text = n.Method
	case *ast.ArithmeticOpExpr:
		t.text = n.Operator
	case *ast.RelationalOpExpr:
		t.text = n.Operator
	case *ast.LogicalOpExpr:
		t.text = n.Operator
	}
	return t
}

// outline parses the chunk again, since compiling spoils the tree.
func (c *Chunk) outline() *function {
	statements, _ := syntax.Parse(c.Name(), c.Source) // it compiled
	file := &function{expr: &ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: statements}}
	o := &outliner{inside: file}
	o.readParts(file.expr, "")
	file.attach(c.Proto)
	return file
}

type outliner struct {
	inside *function
	tokens []token
}

func (o *outliner) readParts(node syntax.Node, label string) {
	for _, part := range syntax.Parts(node) {
		o.read(part, label)
	}
}

// read passes each part the label that a function there would have.
func (o *outliner) read(node syntax.Node, label string) {
	o.tokens = append(o.tokens, tokenOf(node))
	switch n := node.(type) {
	case *ast.FunctionExpr:
		outer, start := o.inside, len(o.tokens)-1
		o.inside = &function{label: label, expr: n}
		o.readParts(n, "")
		o.inside.tokens = o.tokens[start:]
		outer.children, o.inside = append(outer.children, o.inside), outer
	case *ast.FuncDefStmt:
		if n.Name.Func != nil {
			o.read(n.Func, spell(n.Name.Func))
		} else {
			o.read(n.Func, spell(n.Name.Receiver)+"."+n.Name.Method)
		}
	case *ast.AssignStmt:
		for _, target := range n.Lhs {
			o.read(target, "")
		}
		for i, value := range n.Rhs {
			o.read(value, spell(n.Lhs[min(i, len(n.Lhs)-1)]))
		}
	case *ast.LocalAssignStmt:
		for i, value := range n.Exprs {
			o.read(value, n.Names[min(i, len(n.Names)-1)])
		}
	case *ast.TableExpr:
		label += identity(n)
		for _, field := range n.Fields {
			if field.Key != nil {
				o.read(field.Key, "")
			}
			o.read(field.Value, label+"."+spell(field.Key))
		}
	case *ast.FuncCallExpr:
		o.readParts(n, label+"("+spell(n)+")")
	default:
		o.readParts(node, label)
	}
}

// spell writes the parts of an expression that name something: paths, and the strings given to a call.
func spell(expr ast.Expr) string {
	switch e := expr.(type) {
	case *ast.IdentExpr, *ast.StringExpr, *ast.NumberExpr:
		return tokenOf(e).text
	case *ast.AttrGetExpr:
		return spell(e.Object) + "." + spell(e.Key)
	case *ast.FuncCallExpr:
		words := []string{spell(e.Func) + spell(e.Receiver), e.Method}
		for _, argument := range e.Args {
			if text, ok := argument.(*ast.StringExpr); ok {
				words = append(words, text.Value)
			}
		}
		return strings.Join(words, " ")
	}
	return ""
}

func identity(table *ast.TableExpr) string {
	for _, field := range table.Fields {
		if _, literal := field.Value.(*ast.StringExpr); literal && slices.Contains(identifiers, spell(field.Key)) {
			return fmt.Sprintf("{%s}", spell(field.Value))
		}
	}
	return ""
}

// attach finds each function's bytecode by its lines, and forgets any that the compiler dropped as dead.
func (f *function) attach(proto *lua.FunctionProto) {
	type span struct{ first, last int }
	compiled := map[span][]*lua.FunctionProto{}
	for _, inner := range proto.FunctionPrototypes {
		lines := span{inner.LineDefined, inner.LastLineDefined}
		compiled[lines] = append(compiled[lines], inner)
	}
	f.proto = proto
	f.children = slices.DeleteFunc(f.children, func(child *function) bool {
		lines := span{child.expr.Line(), child.expr.LastLine()}
		if len(compiled[lines]) == 0 {
			return true
		}
		child.attach(compiled[lines][0])
		compiled[lines] = compiled[lines][1:]
		return false
	})
}

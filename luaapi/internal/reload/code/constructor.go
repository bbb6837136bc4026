package code

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"hotdeck/luaapi/internal/dialect/syntax"
)

var constructorNames = []string{"new", "init", "initialize", "create"}

// Constructor is an edited function that makes or fills in the instances of a class.
type Constructor struct {
	Name   string             // its key in the class
	Proto  *lua.FunctionProto // as edited
	Fields []Field
}

// Field is one that the edit has added to a constructor, or given another value.
type Field struct {
	Name  string
	Line  int
	Added bool
	// Old and New make the value for one instance. Each is nil if only the constructor can work that out.
	Old, New func(*lua.LState) lua.LValue
}

func (r *Revision) compareFields(old, next *function) {
	name := next.label[strings.LastIndex(next.label, ".")+1:]
	if !slices.Contains(constructorNames, name) || slices.Equal(old.tokens, next.tokens) {
		return
	}
	c := Constructor{Name: name, Proto: next.proto}
	was, now := fieldsSetBy(old.expr), fieldsSetBy(next.expr)
	for _, key := range slices.Sorted(maps.Keys(now)) {
		field := Field{Name: key, Line: now[key].Line()}
		switch before, existed := was[key]; {
		case !existed:
			field.Added, field.Old, field.New = true, literal(&ast.NilExpr{}), literal(now[key])
		case slices.Equal(gist(before), gist(now[key])):
			continue
		default:
			field.Old, field.New = literal(fallback(before)), literal(fallback(now[key]))
		}
		c.Fields = append(c.Fields, field)
	}
	if len(c.Fields) > 0 {
		r.Constructors = append(r.Constructors, c)
	}
}

// gist is an expression less what can change and leave its value as it was: the names of variables, and the bodies of functions.
func gist(node syntax.Node) []token {
	switch node.(type) {
	case *ast.IdentExpr, *ast.FunctionExpr:
		return []token{{kind: reflect.TypeOf(node)}}
	}
	tokens := []token{tokenOf(node)}
	for _, part := range syntax.Parts(node) {
		tokens = append(tokens, gist(part)...)
	}
	return append(tokens, token{})
}

// fallback gives the 10 of speed or 10.
func fallback(expr ast.Expr) ast.Expr {
	if choice, ok := expr.(*ast.LogicalOpExpr); ok && choice.Operator == "or" {
		return choice.Rhs
	}
	return expr
}

// fieldsSetBy finds what a constructor always gives to self, or to the table that it returns.
func fieldsSetBy(constructor *ast.FunctionExpr) map[string]ast.Expr {
	fields, instance := map[string]ast.Expr{}, []string{"self"}
	var made func(expr ast.Expr)
	made = func(expr ast.Expr) {
		switch e := expr.(type) {
		case *ast.IdentExpr:
			instance = append(instance, e.Value)
		case *ast.FuncCallExpr:
			if spell(e.Func) == "setmetatable" && len(e.Args) > 0 {
				made(e.Args[0])
			}
		case *ast.LogicalOpExpr: // o = o or {}
			made(e.Rhs)
		case *ast.TableExpr:
			for _, field := range e.Fields {
				if key, named := field.Key.(*ast.StringExpr); named && fields[key.Value] == nil {
					fields[key.Value] = field.Value
				}
			}
		}
	}
	for _, statement := range slices.Backward(constructor.Stmts) { // so that the last assignment counts
		switch s := statement.(type) {
		case *ast.ReturnStmt:
			if len(s.Exprs) > 0 {
				made(s.Exprs[0])
			}
		case *ast.LocalAssignStmt:
			if slices.Contains(instance, s.Names[0]) && len(s.Exprs) > 0 {
				made(s.Exprs[0])
			}
		case *ast.AssignStmt:
			for i, target := range s.Lhs {
				value := s.Rhs[min(i, len(s.Rhs)-1)]
				if field, ok := target.(*ast.AttrGetExpr); ok && slices.Contains(instance, spell(field.Object)) {
					made(&ast.TableExpr{Fields: []*ast.Field{{Key: field.Key, Value: value}}})
				} else if slices.Contains(instance, spell(target)) {
					made(value)
				}
			}
		}
	}
	return fields
}

// scalar returns the value of a literal that is not a table, and otherwise nil.
func scalar(expr ast.Expr) lua.LValue {
	switch e := expr.(type) {
	case *ast.NilExpr:
		return lua.LNil
	case *ast.TrueExpr:
		return lua.LTrue
	case *ast.FalseExpr:
		return lua.LFalse
	case *ast.StringExpr:
		return lua.LString(e.Value)
	case *ast.NumberExpr:
		if number, ok := syntax.Number(e.Value); ok {
			return lua.LNumber(number)
		}
	case *ast.UnaryMinusOpExpr:
		if number, ok := scalar(e.Expr).(lua.LNumber); ok {
			return -number
		}
	}
	return nil
}

// literal returns a maker for a scalar or a table of literals, and otherwise nil.
func literal(expr ast.Expr) func(*lua.LState) lua.LValue {
	if value := scalar(expr); value != nil {
		return func(*lua.LState) lua.LValue { return value }
	}
	table, ok := expr.(*ast.TableExpr)
	if !ok {
		return nil
	}
	keys, values, items := make([]lua.LValue, len(table.Fields)), make([]func(*lua.LState) lua.LValue, len(table.Fields)), 0
	for i, field := range table.Fields {
		if keys[i], values[i] = scalar(field.Key), literal(field.Value); field.Key == nil {
			items++
			keys[i] = lua.LNumber(items)
		}
		if keys[i] == nil || keys[i] == lua.LNil || values[i] == nil {
			return nil
		}
	}
	return func(L *lua.LState) lua.LValue {
		made := L.CreateTable(items, len(keys)-items)
		for i, key := range keys {
			made.RawSet(key, values[i](L))
		}
		return made
	}
}

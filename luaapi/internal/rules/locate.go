package rules

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/dialect/syntax"
)

// place is a key inside a declaration, such as scripts.hand_scored[1].amount.
type place struct {
	in   *declaration
	path script.Path
}

func (p place) at(key any) place { return place{p.in, p.path.At(key)} }
func (p place) String() string   { return p.path.String() }

// locate finds the line on which a key is written. Tables do not know it, so this reads the
// source again, which only an error pays for. A patch that sets the key wins, and a parent has what its heir lacks.
func (r *Rules) locate(p place, message string) report.Problem {
	for in := p.in; in != nil && len(p.path) > 0; in = in.parent {
		for _, writer := range slices.Backward(append([]*declaration{in}, in.patches...)) {
			if line, whole := r.lineOf(writer, p.path); whole {
				return report.Problem{File: writer.file, Line: line, Message: message}
			}
		}
		if in.parent == nil || valueAt(in.own, p.path) != lua.LNil {
			break
		}
	}
	line, _ := r.lineOf(p.in, p.path)
	return report.Problem{File: p.in.file, Line: line, Message: message}
}

// lineOf follows a path into a declaration's table constructor, as far as it is written there.
func (r *Rules) lineOf(d *declaration, path []any) (line int, whole bool) {
	if d.origin != nil {
		if len(path) > 0 && d.origin.lines[path[0]] > 0 {
			return d.origin.lines[path[0]], true
		}
		return d.line, len(path) == 0 || valueAt(cmp.Or(d.own, d.table), path) != lua.LNil
	}
	chunk, _ := dialect.Parse(d.file, r.sources[d.file]) // it has been run, so it parses
	line, node := d.line, constructorOf(d, chunk)
	for _, key := range path {
		table, ok := node.(*ast.TableExpr)
		if !ok {
			return line, false
		}
		entry := entryOf(table, key)
		if entry == nil {
			return line, false
		}
		if node = entry.Value; node.Line() > 0 {
			line = node.Line()
		}
	}
	return line, true
}

// constructorOf returns the table that a declaration was called with, or that its file returns.
func constructorOf(d *declaration, chunk []ast.Stmt) ast.Expr {
	var found ast.Expr
	if d.constructor == "" && len(chunk) > 0 {
		if last, ok := chunk[len(chunk)-1].(*ast.ReturnStmt); ok && len(last.Exprs) > 0 {
			found = last.Exprs[0]
		}
		return found
	}
	syntax.Inspect(chunk, func(node syntax.Node) bool {
		if call, ok := node.(*ast.FuncCallExpr); ok {
			if name, ok := call.Func.(*ast.IdentExpr); ok && name.Value == d.constructor && len(call.Args) == 1 && name.Line() <= d.line {
				found = call.Args[0]
			}
		}
		return true
	})
	return found
}

func entryOf(table *ast.TableExpr, key any) *ast.Field {
	position := 0
	for _, entry := range table.Fields {
		if entry.Key == nil {
			if position++; key == position {
				return entry
			}
		} else if name, ok := entry.Key.(*ast.StringExpr); ok && key == name.Value {
			return entry
		}
	}
	return nil
}

package love

import (
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/dialect/syntax"
)

// Survey finds, in a game's source, the names that Hotdeck lacks. The zero value is ready.
type Survey struct {
	uses    []use
	defined map[string]bool // what the game adds to love's modules itself
}

// use is the first mention of a name in a file.
type use struct {
	report.Problem        // with a message if the name is a module's, to require
	name           string // such as love.graphics.draw
	called         bool
}

// Read notes the names that one file uses.
func (s *Survey) Read(file string, chunk []ast.Stmt) {
	if s.defined == nil {
		s.defined = map[string]bool{}
	}
	r := sourceReader{Survey: s, file: file, aliases: map[string]string{"love": "love"}, seen: map[use]bool{}}
	syntax.Inspect(chunk, r.visit)
}

// Findings has a warning for each file's first use of each name that would fail.
func (s *Survey) Findings() (found []report.Problem) {
	known := moduleFunctions()
	for _, u := range s.uses {
		if u.Message == "" && !s.defined[u.name] {
			u.Message = u.fault(known)
		}
		if u.Message != "" {
			found = append(found, u.Problem)
		}
	}
	return found
}

func (u use) fault(known map[string][]string) string {
	module, name, _ := strings.Cut(strings.TrimPrefix(u.name, "love."), ".")
	if message := absences(module)[name]; message != "" {
		return message
	}
	if names := known[module]; names != nil && u.called && !slices.Contains(names, name) {
		return u.name + " is not in LÖVE " + Version + report.Hint(name, names)
	}
	return ""
}

type sourceReader struct {
	*Survey
	file    string
	aliases map[string]string // as in local g = love.graphics
	seen    map[use]bool
}

func (r *sourceReader) visit(node syntax.Node) bool {
	switch n := node.(type) {
	case *ast.LocalAssignStmt:
		syntax.Inspect(n.Exprs, r.visit)
		for i, name := range n.Names {
			r.alias(name, n.Exprs, i)
		}
		return false
	case *ast.AssignStmt:
		for i, target := range n.Lhs {
			r.defined[r.path(target)] = true
			if name, ok := target.(*ast.IdentExpr); ok {
				r.alias(name.Value, n.Rhs, i)
			}
		}
	case *ast.FuncDefStmt:
		r.defined[r.path(n.Name.Func)] = true
	case *ast.FuncCallExpr:
		return r.visitCall(n)
	case *ast.AttrGetExpr:
		r.note(n, use{name: r.path(n)})
	}
	return true
}

func (r *sourceReader) visitCall(call *ast.FuncCallExpr) bool {
	if name := r.path(call.Func); isMember(name) {
		r.note(call, use{name: name, called: true})
		syntax.Inspect(call.Args, r.visit)
		return false
	}
	if module := required(call); dialect.Withheld(module) != "" {
		r.note(call, use{Problem: report.Problem{Message: "module '" + module + "'" + unavailable + dialect.Withheld(module)}})
	}
	return true
}

// required gives the module that a call of require spells out, or "".
func required(call *ast.FuncCallExpr) string {
	if callee, ok := call.Func.(*ast.IdentExpr); ok && callee.Value == "require" && len(call.Args) > 0 {
		if module, ok := call.Args[0].(*ast.StringExpr); ok {
			return module.Value
		}
	}
	return ""
}

func (r *sourceReader) alias(name string, values []ast.Expr, i int) {
	if name == "love" {
		return
	}
	delete(r.aliases, name)
	if i < len(values) && strings.Count(r.path(values[i]), ".") == 1 {
		r.aliases[name] = r.path(values[i])
	}
}

// path spells out an expression that starts at love, or gives "".
func (r *sourceReader) path(expr ast.Expr) string {
	switch e := expr.(type) {
	case *ast.IdentExpr:
		return r.aliases[e.Value]
	case *ast.FuncCallExpr:
		if name, ok := strings.CutPrefix(required(e), "love."); ok && slices.Contains(moduleNames(), name) {
			return "love." + name
		}
	case *ast.AttrGetExpr:
		if key, ok := e.Key.(*ast.StringExpr); ok {
			if object := r.path(e.Object); object != "" && !isMember(object) {
				return object + "." + key.Value
			}
		}
	}
	return ""
}

func isMember(path string) bool { return strings.Count(path, ".") == 2 }

func (r *sourceReader) note(node syntax.Node, u use) {
	if r.seen[u] || u.Message == "" && !isMember(u.name) {
		return
	}
	r.seen[u] = true
	u.File, u.Line = r.file, node.Line()
	r.uses = append(r.uses, u)
}

// moduleFunctions lists the names in each module, as a game finds them.
func moduleFunctions() map[string][]string {
	state := dialect.New(dialect.Options{})
	defer state.Close()
	h := New(state, Unplugged())
	defer h.Close()
	h.openModules(func(string) bool { return true })
	known := map[string][]string{}
	for _, name := range append(moduleNames(), "filesystem") {
		members := map[string]bool{}
		h.love.RawGetString(name).(*lua.LTable).ForEach(func(key, _ lua.LValue) { members[key.String()] = true })
		known[name] = slices.Sorted(maps.Keys(members))
	}
	return known
}

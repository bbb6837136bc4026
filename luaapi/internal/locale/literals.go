package locale

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"hotdeck/luaapi/internal/dialect/syntax"
)

const (
	moduleName = "hotdeck.locale"
	maxPasses  = 10  // and so the most functions that a literal is followed through
	maxTexts   = 100 // that one expression is taken to give, as a chain of locals may double them with each
)

// script is one Lua file of a mod or of the library.
type script struct {
	label  string
	module string // as require names it
	mod    int
	chunk  []ast.Stmt
	rules  bool // the rules have loaded it
}

func moduleOf(file string) string {
	name := strings.TrimSuffix(strings.TrimSuffix(file, path.Ext(file)), "/init")
	return strings.ReplaceAll(name, "/", ".")
}

// literal is a string that is given to be translated.
type literal struct {
	Place
	english string
	mod     int
	joined  bool // it is only a piece of what is given
}

// argument is a position, from 0, among the arguments of a function that is known by its symbol.
type argument struct {
	function string
	position int
}

// survey finds the literals that reach hotdeck.locale. A function that passes a parameter on to it counts as one of its own,
// so the scripts are read until no more of those turn up.
type survey struct {
	translated map[argument]bool
	globals    map[string]string // the symbols that globals have been set to
	literals   []literal
	required   bool // a mod requires the module
}

func surveyScripts(scripts []script) survey {
	s := survey{translated: map[argument]bool{{moduleName + ".text", 0}: true, {moduleName + ".mark", 0}: true}, globals: map[string]string{}}
	for known, passes := 0, 0; known < len(s.translated)+len(s.globals) && passes < maxPasses; passes++ {
		known, s.literals = len(s.translated)+len(s.globals), nil
		for _, sc := range scripts {
			r := scriptReader{survey: &s, script: sc, exported: exportedName(sc.chunk)}
			r.block(sc.chunk)
		}
	}
	return s
}

// exportedName returns the local that a file returns, or "".
func exportedName(chunk []ast.Stmt) string {
	if len(chunk) > 0 {
		if last, ok := chunk[len(chunk)-1].(*ast.ReturnStmt); ok && len(last.Exprs) == 1 {
			if name, ok := last.Exprs[0].(*ast.IdentExpr); ok {
				return name.Value
			}
		}
	}
	return ""
}

// local is what is known of a variable in scope.
type local struct {
	name      string
	symbol    string   // such as rules.run.note, if it is a module or a function
	texts     []text   // that it was declared with
	parameter argument // if it is one
}

// text is a literal that an expression may give.
type text struct {
	value  string
	line   int
	joined bool
}

type scriptReader struct {
	*survey
	script
	exported string
	scope    []local
}

func (r *scriptReader) lookUp(name string) local {
	for _, l := range slices.Backward(r.scope) {
		if l.name == name {
			return l
		}
	}
	return local{name: name, symbol: cmp.Or(r.globals["_G."+name], "_G."+name)}
}

func (r *scriptReader) block(statements []ast.Stmt, locals ...local) {
	outer := len(r.scope)
	r.scope = append(r.scope, locals...)
	syntax.Inspect(statements, r.visit)
	r.scope = r.scope[:outer]
}

func (r *scriptReader) visit(node syntax.Node) bool {
	switch n := node.(type) {
	case *ast.LocalAssignStmt:
		r.declare(n)
	case *ast.AssignStmt:
		r.assign(n)
	case *ast.FuncDefStmt:
		r.function(r.symbol(n.Name.Func), n.Func) // a method has no symbol, as its receiver's type is unknown
	case *ast.FunctionExpr:
		r.function("", n)
	case *ast.DoBlockStmt:
		r.block(n.Stmts)
	case *ast.IfStmt:
		syntax.Inspect([]ast.Expr{n.Condition}, r.visit)
		r.block(n.Then)
		r.block(n.Else)
	case *ast.GenericForStmt:
		syntax.Inspect(n.Exprs, r.visit)
		r.block(n.Stmts, parametersOf("", n.Names)...)
	case *ast.FuncCallExpr:
		r.call(n)
		return true
	case *ast.ReturnStmt:
		r.refusal(n)
		return true
	default:
		return true
	}
	return false
}

func (r *scriptReader) declare(n *ast.LocalAssignStmt) {
	declared := make([]local, len(n.Names))
	for i, name := range n.Names {
		declared[i] = local{name: name, symbol: r.label + "#" + name}
		if name == r.exported {
			declared[i].symbol = r.module
		}
		if i < len(n.Exprs) {
			declared[i].texts = r.texts(n.Exprs[i])
			if alias := r.symbol(n.Exprs[i]); alias != "" {
				declared[i].symbol = alias
			}
		}
	}
	for i, value := range n.Exprs {
		r.value(declared[min(i, len(declared)-1)].symbol, value)
	}
	r.scope = append(r.scope, declared...)
}

func (r *scriptReader) assign(n *ast.AssignStmt) {
	syntax.Inspect(n.Lhs, r.visit)
	for i, value := range n.Rhs {
		target := r.symbol(n.Lhs[min(i, len(n.Lhs)-1)])
		if alias := r.symbol(value); alias != "" && strings.HasPrefix(target, "_G.") {
			r.globals[target] = alias
		} else if target != "" && r.translated[argument{alias, 0}] { // widgets.T = locale.text
			r.translated[argument{target, 0}] = true
		}
		r.value(target, value)
	}
}

// value reads an expression that is given a name.
func (r *scriptReader) value(symbol string, expr ast.Expr) {
	if function, ok := expr.(*ast.FunctionExpr); ok {
		r.function(symbol, function)
	} else {
		syntax.Inspect([]ast.Expr{expr}, r.visit)
	}
}

func (r *scriptReader) function(symbol string, f *ast.FunctionExpr) {
	r.block(f.Stmts, parametersOf(symbol, f.ParList.Names)...)
}

func parametersOf(function string, names []string) []local {
	locals := make([]local, len(names))
	for i, name := range names {
		locals[i] = local{name: name, parameter: argument{function, i}}
	}
	return locals
}

func (r *scriptReader) call(call *ast.FuncCallExpr) {
	r.required = r.required || r.mod != stockMod && r.symbol(call) == moduleName
	if r.rules && (call.Method == "ask" || call.Method == "pick") && len(call.Args) > 2 { // game:ask(seat, text, choices)
		r.take(call.Args[1])
		if choices, ok := call.Args[2].(*ast.TableExpr); ok {
			for _, choice := range choices.Fields {
				if labelled := fieldsOf(choice.Value)[textKey]; labelled != nil {
					choice = labelled
				}
				r.take(choice.Value)
			}
		}
	}
	function := r.symbol(call.Func)
	for position, given := range call.Args {
		if r.translated[argument{function, position}] {
			r.take(given)
		}
	}
}

// refusal takes the reason of an action's check: return false, "Not enough money".
func (r *scriptReader) refusal(n *ast.ReturnStmt) {
	if r.rules && len(n.Exprs) == 2 {
		if _, refuses := n.Exprs[0].(*ast.FalseExpr); refuses {
			r.take(n.Exprs[1])
		}
	}
}

// take notes an expression whose value is translated.
func (r *scriptReader) take(expr ast.Expr) {
	if name, ok := expr.(*ast.IdentExpr); ok {
		if parameter := r.lookUp(name.Value).parameter; parameter.function != "" && !strings.HasPrefix(parameter.function, moduleName+".") {
			r.translated[parameter] = true
		}
	}
	for _, t := range r.texts(expr) {
		r.literals = append(r.literals, literal{Place{r.label, t.line}, t.value, r.mod, t.joined})
	}
}

func (r *scriptReader) texts(expr ast.Expr) []text {
	switch e := expr.(type) {
	case *ast.StringExpr:
		return []text{{value: e.Value, line: e.Line()}}
	case *ast.IdentExpr:
		return r.lookUp(e.Value).texts
	case *ast.LogicalOpExpr:
		if e.Operator == "and" {
			return r.texts(e.Rhs)
		}
		either := slices.Concat(r.texts(e.Lhs), r.texts(e.Rhs))
		return either[:min(len(either), maxTexts)]
	case *ast.StringConcatOpExpr:
		return r.concatenation(e)
	case *ast.FuncCallExpr:
		if e.Method == "format" {
			return asPieces(r.texts(e.Receiver))
		}
	}
	return nil
}

// concatenation allows a long literal that is split over lines.
func (r *scriptReader) concatenation(e *ast.StringConcatOpExpr) []text {
	right := r.texts(e.Rhs)
	if left, ok := e.Lhs.(*ast.StringExpr); ok && isLiteral(e.Rhs) {
		return []text{{value: left.Value + right[0].value, line: left.Line()}}
	}
	return asPieces(slices.Concat(r.texts(e.Lhs), right))
}

func isLiteral(expr ast.Expr) bool {
	if e, ok := expr.(*ast.StringConcatOpExpr); ok {
		_, startsWithOne := e.Lhs.(*ast.StringExpr)
		return startsWithOne && isLiteral(e.Rhs)
	}
	_, ok := expr.(*ast.StringExpr)
	return ok
}

// asPieces returns the first of some texts that has words, as a piece of a longer one.
func asPieces(texts []text) []text {
	if i := slices.IndexFunc(texts, func(t text) bool { return hasWords(t.value) }); i >= 0 {
		return []text{{texts[i].value, texts[i].line, true}}
	}
	return nil
}

// symbol names a module, a function or a member of one alike in every file, or gives "".
func (r *scriptReader) symbol(expr ast.Expr) string {
	switch e := expr.(type) {
	case *ast.IdentExpr:
		return r.lookUp(e.Value).symbol
	case *ast.FuncCallExpr:
		if len(e.Args) == 1 && r.symbol(e.Func) == "_G.require" {
			if module, ok := e.Args[0].(*ast.StringExpr); ok {
				return strings.ReplaceAll(module.Value, "/", ".")
			}
		}
	case *ast.AttrGetExpr:
		if key, ok := e.Key.(*ast.StringExpr); ok {
			if object := r.symbol(e.Object); object != "" {
				return object + "." + key.Value
			}
		}
	}
	return ""
}

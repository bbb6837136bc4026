// Package compile turns a syntax tree into bytecode that does what the source says.
//
// gopher-lua's compiler gets several forms wrong. The tree is first rewritten into forms that it gets
// right (statement.go, loop.go, expression.go, jump.go), and what no rewrite can reach is then patched in the
// bytecode (patch.go).
package compile

import (
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"hotdeck/engine/report"
)

// maxDepth bounds chains such as a + b + c, which are flat as text but deep as a tree.
const maxDepth = 5000

// Helpers are the Go functions that compiled code calls in place of faulty instructions.
// They become constants, so they are shared by all states and no mod can replace them.
type Helpers struct {
	Concat *lua.LFunction // joins its arguments as .. does
	Modulo *lua.LFunction // does as % does
	// PlainStep is the iterator that ipairs returns for a table that may be indexed directly.
	PlainStep *lua.LFunction
}

// The string constants that patch replaces with the Helpers.
const (
	concatMark    = "\x00\xffconcat: 5f0c9a7e\xff\x00"
	moduloMark    = "\x00\xffmodulo: 5f0c9a7e\xff\x00"
	plainStepMark = "\x00\xffipairs: 5f0c9a7e\xff\x00"
)

// A site is a point in the source. The compiler is given a site's index in place of each line number,
// and so reports which site every instruction came from.
type site struct {
	line     int
	locals   *local     // in scope here
	jump     *label     // for a goto
	constant lua.LValue // for a literal that compiles as a stand-in
	isKey    bool       // it is the constant or the name under which an assignment stores
	bound    string     // for the addition that makes this part of a numeric for a number
}

// A local is a variable in scope, and the head of the list of those declared before it.
type local struct {
	name  string
	outer *local
	count int // in the list; its register is one less
}

func (l *local) live() int {
	if l == nil {
		return 0
	}
	return l.count
}

type rewriter struct {
	file    string
	helpers Helpers
	sites   []site
	depth   int
	labels  int                 // made so far
	pooled  map[lua.LValue]bool // the literals of the current function's constructors, until there are many
	scope
}

// scope is what the current function can see of itself.
type scope struct {
	locals *local
	block  *block
	exit   *label // of the innermost loop
}

// Chunk compiles the statements of a file, and spoils them in doing so. Any error is a report.Problem.
func Chunk(file string, chunk []ast.Stmt, helpers Helpers) (proto *lua.FunctionProto, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case report.Problem:
			proto, err = nil, thrown
		default:
			proto, err = nil, report.Problem{File: file, Message: fmt.Sprint("internal error: ", thrown)}
		}
	}()
	r := &rewriter{file: file, helpers: helpers, sites: []site{{}}}
	body := r.do(0, r.statements(chunk, false)...)
	r.sites = append(r.sites, site{}) // the final return is put one line after the last statement
	proto, err = lua.Compile([]ast.Stmt{body}, file)
	if failure, ok := errors.AsType[*lua.CompileError](err); ok {
		if strings.Contains(failure.Message, "local variables") {
			failure.Message = "function has too many local variables or arguments (group some in a table)"
		}
		r.fail(r.sites[failure.Line].line, "%s", failure.Message)
	}
	if err != nil {
		return nil, err
	}
	r.patch(proto)
	return proto, nil
}

func (r *rewriter) fail(line int, format string, args ...any) {
	panic(report.Problem{File: r.file, Line: line, Message: fmt.Sprintf(format, args...)})
}

func (r *rewriter) descend(line int) {
	if r.depth++; r.depth > maxDepth {
		r.fail(line, "chunk has too many syntax levels")
	}
}

// site returns the index of the site for a line in the current scope.
func (r *rewriter) site(line int) int {
	if here := (site{line: line, locals: r.locals}); r.sites[len(r.sites)-1] != here {
		r.sites = append(r.sites, here)
	}
	return len(r.sites) - 1
}

// placeApart is place with a site that no other node shares, and that says more.
func placeApart[Node ast.PositionHolder](r *rewriter, at site, node Node) Node {
	at.locals = r.locals
	node.SetLine(len(r.sites))
	node.SetLastLine(node.Line())
	r.sites = append(r.sites, at)
	return node
}

// place gives node the site for a line in the current scope.
func place[Node ast.PositionHolder](r *rewriter, line int, node Node) Node {
	node.SetLine(r.site(line))
	node.SetLastLine(node.Line())
	return node
}

func (r *rewriter) declare(names ...string) {
	for _, name := range names {
		r.locals = &local{name, r.locals, r.locals.live() + 1}
	}
}

func (r *rewriter) isLocal(name string) bool {
	for l := r.locals; l != nil; l = l.outer {
		if l.name == name {
			return true
		}
	}
	return false
}

func (r *rewriter) do(line int, stmts ...ast.Stmt) ast.Stmt {
	return place(r, line, &ast.DoBlockStmt{Stmts: stmts})
}

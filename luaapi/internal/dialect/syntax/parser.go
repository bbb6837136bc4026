// Package syntax parses LuaJIT's Lua into gopher-lua's syntax tree.
//
// It stands in for gopher-lua's parser, which misreads several forms and can only say "syntax error".
// Messages here are worded as Lua's, followed by the likely fix.
package syntax

import (
	"fmt"

	"github.com/yuin/gopher-lua/ast"

	"hotdeck/engine/report"
)

// maxNesting is LuaJIT's limit on blocks and expressions inside one another.
const maxNesting = 200

type parser struct {
	lexer
	token, previous token
	nesting         int
	vararg          bool  // the function being read takes ...
	unclosed        token // see noteEnd
	elseIf          int   // the line of the first "else if"
}

// Parse returns the statements of a file. Any error is a report.Problem.
func Parse(file string, source []byte) (chunk []ast.Stmt, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case report.Problem:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	p := &parser{lexer: lexer{file: file, source: Normalize(source), line: 1}, vararg: true}
	p.advance()
	chunk = p.block()
	p.expect(eof)
	return chunk, nil
}

// IsLocalFunction tells `local function f` from `local f = function`, which share a node type.
func IsLocalFunction(stmt *ast.LocalAssignStmt) bool { return stmt.LastLine() != 0 }

func at[Node ast.PositionHolder](line int, node Node) Node {
	node.SetLine(line)
	return node
}

// advance returns the current token and moves to the next.
func (p *parser) advance() token {
	p.previous, p.token = p.token, p.scan()
	return p.previous
}

func (p *parser) lookahead() token {
	ahead := p.lexer
	return ahead.scan()
}

func (p *parser) accept(kind string) bool {
	if p.token.kind != kind {
		return false
	}
	p.advance()
	return true
}

// reject fails at the current token.
func (p *parser) reject(message, hint string) {
	if better := p.tokenHint(); better != "" {
		hint = better
	}
	p.fail(p.token.line, message, p.token.text, hint)
}

func (p *parser) expect(kind string) token {
	if p.token.kind != kind {
		p.reject(fmt.Sprintf("'%s' expected", kind), p.expectHint(kind))
	}
	return p.advance()
}

// closing expects the token that closes opener, and returns its line.
func (p *parser) closing(kind string, opener token) int {
	if p.token.kind != kind && p.token.line != opener.line {
		message := fmt.Sprintf("'%s' expected (to close '%s' at line %d)", kind, opener.kind, opener.line)
		p.reject(message, p.expectHint(kind))
	}
	p.noteEnd(opener)
	return p.expect(kind).line
}

func (p *parser) descend() {
	if p.nesting++; p.nesting > maxNesting {
		p.reject("chunk has too many syntax levels", "")
	}
}

func (p *parser) atBlockEnd() bool {
	switch p.token.kind {
	case "end", "else", "elseif", "until", eof:
		return true
	}
	return false
}

func (p *parser) block() []ast.Stmt {
	p.descend()
	var stmts []ast.Stmt
	for returned := false; !returned && !p.atBlockEnd(); {
		if !p.accept(";") {
			returned = p.token.kind == "return"
			line := p.token.line
			stmts = append(stmts, at(line, p.statement()))
		}
	}
	p.nesting--
	return stmts
}

// blockToEnd reads the body of node and its 'end'.
func (p *parser) blockToEnd(opener token, node ast.PositionHolder) []ast.Stmt {
	stmts := p.block()
	node.SetLastLine(p.closing("end", opener))
	return stmts
}

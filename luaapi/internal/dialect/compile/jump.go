package compile

import (
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// A jump must close the upvalues of just the locals that it leaves, and the compiler closes too many
// or too few. So each label's live locals are counted here, and patch puts that count in the OP_CLOSE
// that precedes every goto. A break becomes a goto.

type label struct {
	id   string // unique in the file
	live int    // locals in scope at it
	last string // the latest of those locals
	used bool
}

type block struct {
	outer  *block
	labels map[string]*label
	live   int // locals in scope at the block's current statement
}

func (r *rewriter) newLabel(live int) *label {
	r.labels++
	return &label{id: strconv.Itoa(r.labels), live: live}
}

// openBlock finds the labels among stmts beforehand, for a goto may come before its label.
func (r *rewriter) openBlock(stmts []ast.Stmt, untilFollows bool) {
	r.block = &block{outer: r.block, labels: map[string]*label{}}
	live, last := r.locals.live(), ""
	for i, stmt := range stmts {
		switch stmt := stmt.(type) {
		case *ast.LocalAssignStmt:
			live, last = live+len(stmt.Names), stmt.Names[len(stmt.Names)-1]
		case *ast.LabelStmt:
			if r.block.labels[stmt.Name] != nil {
				r.fail(stmt.Line(), "duplicate label '%s'", stmt.Name)
			}
			if !untilFollows && !slices.ContainsFunc(stmts[i:], isNotLabel) {
				live = r.locals.live() // the block's locals end before its closing labels
			}
			r.block.labels[stmt.Name] = r.newLabel(live)
			r.block.labels[stmt.Name].last = last
		}
	}
}

func isNotLabel(stmt ast.Stmt) bool {
	_, ok := stmt.(*ast.LabelStmt)
	return !ok
}

func (r *rewriter) gotoStatement(line int, name string) ast.Stmt {
	for b := r.block; b != nil; b = b.outer {
		if target := b.labels[name]; target != nil {
			if target.live > b.live {
				r.fail(line, "<goto %s> jumps into the scope of local '%s'", name, target.last)
			}
			return r.jump(line, target)
		}
	}
	r.fail(line, "undefined label '%s'", name)
	return nil
}

func (r *rewriter) breakStatement(line int) ast.Stmt {
	if r.exit == nil {
		r.fail(line, "no loop to break")
	}
	return r.jump(line, r.exit)
}

func (r *rewriter) jump(line int, target *label) ast.Stmt {
	target.used = true
	return placeApart(r, site{line: line, jump: target}, &ast.GotoStmt{Label: target.id})
}

// loop rewrites a loop by calling rewrite, and puts after it the label that its breaks go to.
func (r *rewriter) loop(line int, rewrite func() ast.Stmt) ast.Stmt {
	outer := r.scope
	exit := r.newLabel(r.locals.live())
	r.exit = exit
	stmt := rewrite()
	r.scope = outer
	if !exit.used {
		return stmt
	}
	return r.do(line, stmt, place(r, line, &ast.LabelStmt{Name: exit.id}))
}

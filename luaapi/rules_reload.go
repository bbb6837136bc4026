package luaapi

import (
	"hotdeck/engine/match"
	"hotdeck/engine/report"
)

// Reloaded is what a reload did.
type Reloaded struct {
	// Files lists the files that were edited, added or deleted. With none, nothing was done.
	Files    []string
	Warnings []report.Problem
}

// Reload loads the rules again if their files have changed, and moves the matches to them. Any
// other match of these rules must not be used afterwards. On an error, nothing has changed.
func (r *Rules) Reload(matches ...*match.Match) (Reloaded, error) {
	mod, err := r.mod.reopen()
	if err != nil {
		return Reloaded{}, err
	}
	edit, err := r.prepare(mod, new(drafter), matches)
	if edit == nil {
		return Reloaded{}, err
	}
	edit.commit()
	return edit.Reloaded, nil
}

// rulesEdit is a reload of the rules that is sure to work, and has changed nothing yet.
type rulesEdit struct {
	Reloaded
	rules, next *Rules
	moves       []*match.Move
}

// prepare returns nil if the rules' files are unchanged.
func (r *Rules) prepare(mod *Mod, drafts *drafter, matches []*match.Match) (_ *rulesEdit, err error) {
	next := drafts.take(mod)
	if next == nil && r.loaded.Stale(mod.set) {
		next, err = mod.LoadRules()
	}
	if next == nil {
		return nil, err
	}
	edit := &rulesEdit{Reloaded: Reloaded{Files: r.loaded.Diff(next.loaded), Warnings: next.Warnings()}, rules: r, next: next}
	if len(edit.Files) == 0 {
		next.Close()
		return nil, nil
	}
	if next.held != nil {
		next.held.release(mod.options.Stdout)
	}
	for _, m := range matches {
		move, err := m.Prepare(next.loaded, next.loaded.DefinedIn(edit.Files))
		if err != nil {
			next.Close()
			return nil, err
		}
		edit.moves, edit.Warnings = append(edit.moves, move), append(edit.Warnings, move.Warnings...)
	}
	return edit, nil
}

func (e *rulesEdit) commit() {
	for _, move := range e.moves {
		move.Commit()
	}
	e.rules.Close()
	*e.rules = *e.next
}

package luaapi

import "hotdeck/engine/match"

// Workbench is the designer's tools for a session's match: a console, cheats, an inspector, traces and a timeline.
// It draws nothing, and shows what is hidden from the players. Its text may be the mod's, so print it as text.
// What it returns holds until Revision changes.
type Workbench struct {
	session *Session
	timeline
	typed typedLines

	redo       bool
	comparison *Comparison
	revisions  int // beyond the match's
}

// Workbench returns the session's workbench, or nil if SessionOptions.NoWorkbench or Options.Packed is set.
func (s *Session) Workbench() *Workbench { return s.bench }

// Node is a line of a tree: a step of a trace, or a part of the state.
type Node struct {
	Text     string // the step, or the key
	Value    string // for a table, a summary
	Path     string // what Set and State call it, if they can
	Idle     bool   // a step that says why something did not happen
	Children []Node
}

// Revision returns a number that grows whenever anything that the workbench shows may have changed.
func (w *Workbench) Revision() int { return localVenue{w.session}.Revision() + w.revisions }

// cheat changes the match from outside its rules, and lets the bots reply.
func (w *Workbench) cheat(change func(*match.Match) error) error {
	s := w.session
	w.follow()
	if s.Playback() != nil { // it may be read, so try the change on a copy
		trial, err := s.match.At(s.match.Bookmark())
		if err == nil {
			if err = change(trial); len(trial.Deeds()) > 0 {
				return errWatching
			}
		}
		return err
	}
	revision := s.match.Revision()
	err := change(s.match)
	if err == nil && s.match.Revision() != revision {
		s.autosave.acted = true
		w.followCheat(change)
	}
	s.settle()
	return err
}

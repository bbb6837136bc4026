package luaapi

import "errors"

// Workbench is the designer's tools for a session's match: a console, cheats, an inspector, traces and a timeline.
// It draws nothing, and shows what is hidden from the players. Its text may be the mod's, so print it as text.
// What it returns holds until Revision changes.
type Workbench struct {
	session *Session
	redo    bool
}

// Workbench returns the session's workbench, or nil if SessionOptions.NoWorkbench is set.
func (s *Session) Workbench() *Workbench { return s.bench }

// Node is a line of a tree: a step of a trace, or a part of the state.
type Node struct {
	Text     string // the step, or the key
	Value    string // for a table, a summary
	Path     string // what Set and State call it, if they can
	Idle     bool   // a step that says why something did not happen
	Children []Node
}

// Definition is something that the mods define, such as a joker.
type Definition struct {
	ID         string // as Give takes it
	Kind       string
	Name, Text string
	File       string
	Line       int
}

// Moment is an entry of the timeline: the setup, an action, a run of ticks or a cheat.
type Moment struct {
	Number int // from 0, the start
	Seat   int // 0 unless it is an action
	Text   string
}

// Branch is one line of play.
type Branch struct {
	Number  int    // from 1
	Fork    int    // the last moment that it shares with the line it left
	Last    Moment // where it ends
	Current bool
}

// Comparison is the player's last action under the rules that it was first played by, and under the edited ones.
type Comparison struct {
	Action  string
	Problem string // why it could not be played again. The match is then as it was
	Values  []Row  // the results that differ
	Steps   []Row  // the two traces, aligned. Path is empty, and so is the side that lacks the step
}

// Row is one line of a Comparison.
type Row struct {
	Path     string
	Old, New string
	Depth    int // of a step in its trace
}

var errUnbuilt = errors.New("the workbench cannot do that yet")

// Revision returns a number that grows whenever anything that the workbench shows may have changed.
func (w *Workbench) Revision() int { return localVenue{w.session}.Revision() }

// Eval runs a Lua expression or statements in the rules, and returns the results as text, which may have several lines.
// A change is logged as a cheat. After an error the match is as it was.
func (w *Workbench) Eval(code string) (string, error) { return "", errUnbuilt }

// Complete returns the names that could end a line for Eval. Each replaces line[from:].
func (w *Workbench) Complete(line string) (from int, names []string) { return len(line), nil }

// History returns the lines that Remember has been given, in this run and earlier ones, oldest first.
func (w *Workbench) History() []string { return nil }

// Remember adds a line that was typed at a console to the History.
func (w *Workbench) Remember(line string) {}

// Definitions returns those that have every word of the search in their id, kind, name or text, the best first.
func (w *Workbench) Definitions(search string) []Definition { return nil }

// Give gives a seat a definition, as MatchOptions.Give does.
func (w *Workbench) Give(seat int, id string) error { return errUnbuilt }

// Set changes what a Node's Path names to the value of a Lua expression.
func (w *Workbench) Set(path, value string) error { return errUnbuilt }

// State returns the part of the match at a path, or with "" the whole, as a tree.
func (w *Workbench) State(path string) (Node, error) { return Node{}, errUnbuilt }

// Inspect describes an object: its definition's file and line, config, state and the rest.
// It takes the id that a view's card has ("12"), a name, or a zone and position ("hand 2").
func (w *Workbench) Inspect(which string) (Node, error) { return Node{}, errUnbuilt }

// LastAction returns the number of the moment that a player would ask Why about: their latest action that ran a script.
func (w *Workbench) LastAction() int { return 0 }

// Why returns a moment's trace, under a node that words the moment.
func (w *Workbench) Why(moment int) (Node, error) { return Node{}, errUnbuilt }

// Timeline returns the moments of the present branch, oldest first, and the number of the one that the match stands at.
func (w *Workbench) Timeline() (moments []Moment, at int) { return nil, 0 }

// Jump puts the match as it was just after a moment. Short of the last, bots and time stand still, and an action or a cheat starts a branch.
func (w *Workbench) Jump(moment int) error { return errUnbuilt }

// Branch starts a branch at the moment that the match stands at, so that bots and time go on from there.
func (w *Workbench) Branch() error { return errUnbuilt }

// Branches lists the lines of play.
func (w *Workbench) Branches() []Branch { return nil }

// Switch goes to the end of a branch.
func (w *Workbench) Switch(branch int) error { return errUnbuilt }

// SetRedo says whether each reload of the rules plays the player's last action again.
func (w *Workbench) SetRedo(on bool) { w.redo = on }

// Redo reports whether it does.
func (w *Workbench) Redo() bool { return w.redo }

// Comparison returns what the latest such reload found, or nil. Each reload makes a new one.
func (w *Workbench) Comparison() *Comparison { return nil }

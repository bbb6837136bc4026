package luaapi

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/rules"
)

const (
	historyFile    = "console.json"
	historyNotice  = "console"
	maxTypedLines  = 500
	maxTypedLength = 4000 // of a line that is remembered
)

var historyFormat = plain.FileFormat{Name: "console history", Key: "console", Version: 1}

// Eval runs a Lua expression or statements in the rules, and returns what it printed and its results, as lines of text.
// A change is logged as a cheat. After an error the match is as it was.
func (w *Workbench) Eval(code string) (results string, _ error) {
	err := w.cheat(func(m *match.Match) (err error) {
		results, err = rules.Eval(m, "lua "+code, code)
		return err
	})
	return results, err
}

// Complete returns the names that could end a line for Eval. Each replaces line[from:].
func (w *Workbench) Complete(line string) (from int, names []string) {
	return rules.Complete(w.session.match, line)
}

// typedLines is the consoles' history.
type typedLines struct {
	Version int      `json:"console"`
	Lines   []string `json:"lines"`

	read   bool
	folder *modfs.SaveFolder // nil if the lines are not to be saved
}

// History returns the lines that Remember has been given, in this run and earlier ones, oldest first.
func (w *Workbench) History() []string {
	if t := &w.typed; !t.read {
		if t.read, t.folder = true, w.session.disk.folder; t.folder != nil {
			content, err := modfs.ReadFile(t.folder, historyFile)
			if err == nil {
				err = historyFormat.Read(content, t)
			}
			if !errors.Is(err, fs.ErrNotExist) {
				w.stopSavingHistory(err)
			}
		}
	}
	return slices.Clone(w.typed.Lines)
}

// Remember adds a line that was typed at a console to the History.
func (w *Workbench) Remember(line string) {
	if strings.TrimSpace(line) == "" || len(line) > maxTypedLength {
		return
	}
	lines := append(slices.DeleteFunc(w.History(), func(old string) bool { return old == line }), line)
	t := &w.typed
	t.Version, t.Lines = historyFormat.Version, lines[max(0, len(lines)-maxTypedLines):]
	if t.folder != nil {
		content, _ := json.Marshal(t) // it cannot fail
		w.stopSavingHistory(t.folder.WriteFile(historyFile, content))
	}
}

// stopSavingHistory leaves the file as it is after an error, which may be nil.
func (w *Workbench) stopSavingHistory(err error) {
	if err == nil {
		return
	}
	w.session.reloader.tell(historyNotice, &Notice{
		Level: Warning, Title: "The console's history will not be saved.", Lifetime: warningLifetime,
		Lines: []NoticeLine{{Text: historyFile + " in " + w.typed.folder.Dir() + ": " + err.Error()}},
	})
	w.typed.folder = nil
}

// Definition is something that the mods define, such as a joker.
type Definition struct {
	ID         string // as Give takes it
	Kind       string
	Name, Text string
	File       string
	Line       int
}

// Definitions returns those that have every word of the search in their id, kind, name, text or file, the best first.
func (w *Workbench) Definitions(search string) (found []Definition) {
	search = strings.ToLower(strings.TrimSpace(search))
	words := strings.Fields(search)
	has := func(fields ...string) bool {
		text := strings.ToLower(strings.Join(fields, "\n"))
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	distance := func(d Definition) int {
		id, name := strings.ToLower(d.ID), strings.ToLower(d.Name)
		return slices.Index([]bool{
			id == search || name == search, strings.HasPrefix(id, search) || strings.HasPrefix(name, search), has(id, name, d.Kind), true,
		}, true)
	}
	for _, entry := range rules.Catalogue(w.session.match) {
		if has(entry.ID, entry.Kind, entry.Name, entry.Text, entry.File) {
			found = append(found, Definition(entry))
		}
	}
	slices.SortStableFunc(found, func(a, b Definition) int { return cmp.Or(distance(a)-distance(b), cmp.Compare(a.Kind, b.Kind)) })
	return found
}

// Give gives a seat a definition, as MatchOptions.Give does.
func (w *Workbench) Give(seat int, id string) error {
	return w.cheat(func(m *match.Match) error { return rules.GiveInPlay(m, seat, id) })
}

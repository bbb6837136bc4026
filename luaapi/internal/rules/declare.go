package rules

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

// declaration is one call of a constructor, such as joker { ... }.
type declaration struct {
	constructor string
	table       *lua.LTable
	file        string // its label
	line        int
	mod         string // the id of the mod that it is in
	title       string // how messages name it
	patches     []*declaration
	parent      *declaration // that it extends
	own         *lua.LTable  // what table was without its parent's keys
	origin      *origin      // nil unless an importer made it
}

// key returns the id that the declaration gives, or else its file's name.
func (d *declaration) key() string {
	return cmp.Or(text(d.table, "id"), strings.TrimSuffix(path.Base(d.file), path.Ext(d.file)))
}

// cameFrom reports whether it is in one of these files, or was imported with the help of one.
func (d *declaration) cameFrom(files []string) bool {
	return slices.ContainsFunc(files, func(file string) bool {
		return file == d.file || d.origin != nil && slices.Contains(d.origin.siblings, file)
	})
}

// The constructors that every mod has. Each kind adds one more.
var builtInConstructors = []string{"rules", "kind", "signal", "value", "task", "filter", "count", "subject", "patch", "extend", "bot", "migration", "importer"}

// plainKind is the kind of a table that a content file returns and that meets the contract itself.
const plainKind = "scriptable"

// loader runs the mods' files and builds the Rules from what they declare.
type loader struct {
	checker
	running    string          // the label of the file
	importing  *importedFile   // nil while Lua files run
	offered    map[string]bool // the labels of the files that importers have had
	extensions Extensions
	finished   bool

	namingOptions []namingOption
}

func newLoader(r *Rules, extensions Extensions) *loader {
	return &loader{checker: checker{Rules: r}, offered: map[string]bool{}, extensions: extensions}
}

func (l *loader) load() report.Problems {
	for _, name := range builtInConstructors {
		l.addConstructor(name)
	}
	// A later stage would only repeat an earlier one's faults in other words.
	for _, stage := range []func(){l.runRules, l.runContent, l.buildVocabulary, l.buildGame, l.buildGlossary, l.buildDefinitions, l.listChoices, l.compileActions, l.buildMigrations} {
		if stage(); len(l.problems) > 0 {
			break
		}
	}
	l.finished = true
	l.state.LimitSteps(0)
	return l.sorted()
}

func (l *loader) addConstructor(name string) {
	l.state.L.SetGlobal(name, l.state.L.NewFunction(func(L *lua.LState) int {
		table, ok := L.Get(1).(*lua.LTable)
		switch {
		case l.finished:
			L.RaiseError("%s { ... } can only be used while the mod loads", name)
		case !ok:
			L.RaiseError("%s takes a table: write %s { ... }", name, name)
		}
		file, line := dialect.Where(L)
		l.declare(name, table, file, line)
		if id := text(table, "id"); name == "kind" && id != "" {
			if L.GetGlobal(id) != lua.LNil {
				L.RaiseError("kind %q needs another id: that name is taken", id)
			}
			l.addConstructor(id)
		}
		L.Push(table)
		return 1
	}))
}

func (l *loader) declare(constructor string, table *lua.LTable, file string, line int) {
	var from *origin
	if f := l.importing; f != nil {
		file, line, from = f.label, f.line(), f.origin()
	} else if l.sources[file] == nil {
		file, line = l.running, 1
	}
	mod, _ := l.mods.Owner(file)
	d := &declaration{constructor: constructor, table: table, file: file, line: line, mod: mod.Manifest.ID, origin: from}
	d.title = fmt.Sprintf("%s %q", cmp.Or(constructor, plainKind), cmp.Or(text(table, "name"), d.key()))
	switch constructor {
	case "rules":
		d.title = "the game"
	case "extend", "importer":
		d.title = constructor
	}
	l.declared = append(l.declared, d)
}

// declarations returns the calls of one constructor, in load order.
func (r *Rules) declarations(constructor string) []*declaration {
	return slices.DeleteFunc(slices.Clone(r.declared), func(d *declaration) bool { return d.constructor != constructor })
}

func (l *loader) runRules() {
	for _, mod := range l.mods.Mods {
		if mod.Manifest.Rules != "" {
			l.run(mod, mod.Manifest.Rules)
		}
	}
}

func (l *loader) runContent() {
	for _, mod := range l.mods.Mods {
		for _, folder := range mod.Manifest.Content {
			files, err := modfs.LuaFiles(mod.FS, folder)
			if problem := (report.Problem{File: l.mods.Label(mod, ManifestFile)}); errors.Is(err, fs.ErrNotExist) {
				problem.Message = fmt.Sprintf("content folder %q cannot be read: %v", folder, err)
				l.Warnings = append(l.Warnings, problem) // version control drops an empty folder
			} else if err != nil {
				problem.Message = err.Error()
				l.problems = append(l.problems, problem)
			}
			for _, file := range files {
				l.runContentFile(mod, file)
			}
		}
		l.importContent(mod)
	}
}

func (l *loader) runContentFile(mod modfs.Mod, file string) {
	before := len(l.declared)
	table, ok := l.run(mod, file).(*lua.LTable)
	if !ok || len(l.declared) > before {
		return
	}
	label := l.mods.Label(mod, file)
	kindID, fields := l.likelyKind(file)
	bare := report.Problem{File: label, Line: 1, Message: "this table needs its kind in front, as in: return " + kindID + " { ... }"}
	switch {
	case field(table, "canonical_name") != lua.LNil:
		l.declare("", table, label, 1)
	case field(table, "scripts") != lua.LNil || text(table, "extends") != "":
		l.problems = append(l.problems, bare)
	case looksDefined(table, fields):
		l.Warnings = append(l.Warnings, bare) // it could still be a module
	}
}

// likelyKind guesses a kind from the name of a file's folder.
func (l *loader) likelyKind(file string) (id string, fields []string) {
	for _, d := range l.declarations("kind") {
		if strings.HasPrefix(file, d.key()) {
			return d.key(), names(subtable(d.table, "fields"))
		}
	}
	return "KIND", nil
}

// looksDefined reports whether a table has some of a kind's fields, and no key that a definition of it could not.
func looksDefined(table *lua.LTable, fields []string) (some bool) {
	for _, name := range names(table) {
		_, common := definitionSchema[name]
		if slices.Contains(fields, name) {
			some = true
		} else if !common {
			return false
		}
	}
	return some
}

// run runs one file and returns its result, unless require has run it already.
func (l *loader) run(mod modfs.Mod, file string) lua.LValue {
	l.running = l.mods.Label(mod, file)
	if _, required := l.sources[l.running]; required {
		return lua.LNil
	}
	source, err := modfs.ReadFile(mod.FS, file)
	if err != nil {
		l.problems = append(l.problems, report.Problem{File: l.running, Message: err.Error()})
		return lua.LNil
	}
	l.sources[l.running] = source
	module := strings.ReplaceAll(strings.TrimSuffix(file, ".lua"), "/", ".")
	l.state.LimitSteps(maxSteps)
	var result lua.LValue
	chunk, err := l.state.Load(l.running, source)
	if err == nil {
		result, err = l.call(chunk, lua.LString(module))
	}
	if err != nil {
		l.problems = append(l.problems, report.ProblemsOf(err)...)
		return lua.LNil
	}
	if loaded := l.state.Loaded(); result != lua.LNil && luadata.Get(loaded, lua.LString(module)) == lua.LNil {
		loaded.RawSetString(module, result)
	}
	return result
}

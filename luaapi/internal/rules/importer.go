package rules

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
)

var importerSchema = schemaOf("extensions", "list of string", "read", "function")

// importers has the read functions for each extension, which is in lower case and has its dot.
// The latest comes first, so that an add-on can take a file before the game does.
type importers map[string][]*lua.LFunction

// errRefused ends a read function that has called file:fail.
var errRefused = errors.New("the file was refused")

// buildImporters returns those that have been declared so far.
func (l *loader) buildImporters() importers {
	all := importers{}
	for _, d := range slices.Backward(l.declarations("importer")) {
		p := place{in: d}
		if !l.checkFields(p, d.table, importerSchema) {
			continue
		}
		names := texts(field(d.table, "extensions"))
		if len(names) == 0 {
			l.failKey(p.at("extensions"), `must list at least one, as in { "csv" }`)
		}
		for i, name := range names {
			switch extension := "." + strings.ToLower(strings.TrimPrefix(name, ".")); {
			case extension == modfs.LuaExtension:
				l.failKey(p.at("extensions").at(i+1), `cannot be "lua": those files are run`)
			case extension == "." || path.Ext(extension) != extension:
				l.failKey(p.at("extensions").at(i+1), fmt.Sprintf(`must be what follows a name's last dot, such as "csv", not %q`, name))
			default:
				all[extension] = append(all[extension], function(d.table, "read"))
			}
		}
	}
	return all
}

// importContent runs after a mod's Lua, which may declare importers of its own.
func (l *loader) importContent(mod modfs.Mod) {
	available := l.buildImporters()
	if len(available) == 0 {
		return
	}
	extensions := sortedKeys(available)
	l.imported[mod.Manifest.ID] = extensions
	for _, folder := range mod.Manifest.Content {
		files, _ := modfs.Files(mod.FS, folder, extensions...) // listing its Lua has reported any fault
		for _, file := range files {
			l.importFile(mod, file, available[strings.ToLower(path.Ext(file))])
		}
	}
}

// importFile offers a file to each reader in turn, until one declares something or refuses it.
func (l *loader) importFile(mod modfs.Mod, name string, readers []*lua.LFunction) {
	label := l.mods.Label(mod, name)
	if l.offered[label] { // one content folder may lie in another
		return
	}
	l.offered[label] = true
	content, err := modfs.ReadFile(mod.FS, name)
	if err != nil {
		l.problems = append(l.problems, report.Problem{File: label, Message: err.Error()})
		return
	}
	l.sources[label] = content
	defer func() { l.importing = nil }()
	for _, read := range readers {
		before := len(l.declared)
		l.importing = l.newImportedFile(mod, name)
		l.state.LimitSteps(maxSteps)
		_, err := l.call(read, importedText(content), l.importing.self)
		if err != nil && !errors.Is(err, errRefused) {
			l.problems = append(l.problems, report.Problem{File: label, Line: l.importing.line(), Message: "this file could not be imported: " + err.Error()})
		}
		if err != nil || len(l.declared) > before {
			return
		}
	}
}

// importedText drops a byte order mark, which spreadsheets write and no importer would think of.
func importedText(content []byte) lua.LString {
	return lua.LString(strings.TrimPrefix(string(content), "\ufeff"))
}

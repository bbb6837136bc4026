package rules

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
)

// importedFile is what an importer's read function knows of its file.
type importedFile struct {
	loader      *loader
	mod         modfs.Mod
	path, label string
	self        *lua.LTable
	siblings    []string          // the labels of the files that it has read
	labels      map[string]string // the same, by the names that it asked for
	warnings    int
}

// origin is where in an imported file a declaration came from.
type origin struct {
	siblings []string
	lines    map[any]int // of its keys
}

func (l *loader) newImportedFile(mod modfs.Mod, name string) *importedFile {
	L := l.state.L
	f := &importedFile{loader: l, mod: mod, path: name, label: l.mods.Label(mod, name), self: L.NewTable(), labels: map[string]string{}}
	extension := path.Ext(name)
	f.self.RawSetString("path", lua.LString(name))
	f.self.RawSetString("name", lua.LString(strings.TrimSuffix(path.Base(name), extension)))
	f.self.RawSetString("extension", lua.LString(strings.ToLower(extension[1:])))
	f.method("read", f.read)
	f.method("fail", f.fail)
	f.method("warn", f.warn)
	return f
}

func (f *importedFile) method(name string, fn lua.LGFunction) {
	f.self.RawSetString(name, f.loader.state.L.NewFunction(func(L *lua.LState) int {
		if f.loader.importing != f {
			L.RaiseError("file:%s can only be used while that file is being imported", name)
		} else if L.Get(1) != f.self {
			L.RaiseError("write file:%s(...), with a colon", name)
		}
		return fn(L)
	}))
}

func (f *importedFile) line() int { return max(int(number(f.self, "line", 1)), 1) }

// origin returns that of a declaration which is made now.
func (f *importedFile) origin() *origin {
	from, lines := &origin{siblings: f.siblings, lines: map[any]int{}}, subtable(f.self, "lines")
	for _, key := range names(lines) {
		from.lines[key] = int(number(lines, key, 0))
	}
	return from
}

// read implements file:read(name). An add-on's own file wins, and otherwise it shares the game's.
func (f *importedFile) read(L *lua.LState) int {
	name := L.CheckString(2)
	label, content, err := f.findSibling(strings.ReplaceAll(name, `\`, "/"))
	if err != nil {
		L.Push(lua.LNil)
		L.Push(lua.LString(err.Error()))
		return 2
	}
	dialect.Of(L).Allocate(len(content))
	f.loader.sources[label] = content
	f.siblings, f.labels[name] = append(f.siblings, label), label
	L.Push(importedText(content))
	return 1
}

func (f *importedFile) findSibling(name string) (label string, content []byte, err error) {
	l, whole := f.loader, path.Join(path.Dir(f.path), name)
	if path.IsAbs(name) || strings.Contains(name, ":") || !fs.ValidPath(whole) {
		return "", nil, fmt.Errorf("%s lies outside the mod", name)
	}
	label = l.mods.Label(f.mod, whole)
	if content, err = modfs.ReadFile(f.mod.FS, whole); err == nil {
		return label, content, nil
	}
	l.absent[label] = true
	for _, other := range l.mods.Mods {
		if errors.Is(err, fs.ErrNotExist) && other.Source != f.mod.Source && (other.IsGame() || knows(f.mod, other)) {
			label = l.mods.Label(other, whole)
			if content, err := modfs.ReadFile(other.FS, whole); err == nil {
				return label, content, nil
			}
			l.absent[label] = true
		}
	}
	return "", nil, err
}

// fail implements file:fail(message, line, sibling), which does not return.
func (f *importedFile) fail(L *lua.LState) int {
	f.loader.problems = append(f.loader.problems, f.problem(L))
	dialect.Raise(L, errRefused)
	return 0
}

// warn implements file:warn(message, line, sibling).
func (f *importedFile) warn(L *lua.LState) int {
	if f.warnings++; f.warnings <= maxComplaints {
		f.loader.Warnings = append(f.loader.Warnings, f.problem(L))
	}
	return 0
}

func (f *importedFile) problem(L *lua.LState) report.Problem {
	problem := report.Problem{File: f.label, Message: L.CheckString(2), Line: L.OptInt(3, f.line())}
	if label, read := f.labels[L.OptString(4, "")]; read {
		problem.File = label
	}
	return problem
}

// Package locale reads a mod's translations for hotdeck.locale, and checks them against the mod's words.
package locale

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
)

// Folder is where a mod keeps its languages, each as CODE.lua or as a folder CODE.
const Folder = "locale"

const (
	english     = "en"
	stockFolder = "hotdeck/locale/stock" // the stock widgets' words, by lower-case code
	stockMod    = -1
)

// Sources is where the translations and the words of some mods are.
type Sources struct {
	Mods    modfs.Set
	Files   fs.FS // Mods.Files, or a journal of it
	Library fs.FS
	Options dialect.Options // of the state in which locale files run
}

// Language is every mod's files for one code.
type Language struct {
	Code  string
	files []*file // a later one wins
}

// canonical makes zh_CN and zh-cn one language.
func canonical(code string) string { return strings.ReplaceAll(strings.ToLower(code), "_", "-") }

// Read returns the languages that any of the mods has. Any error is a report.Problems.
func Read(s Sources) ([]*Language, error) {
	r := reader{Sources: s}
	defer r.close()
	for i, mod := range s.Mods.Mods {
		folder := mod.SolePath(Folder)
		if info, err := fs.Stat(s.Files, folder); errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir() {
			continue
		}
		paths, err := modfs.LuaFiles(s.Files, folder)
		r.problems = append(r.problems, report.ProblemsOf(err)...)
		for _, name := range paths {
			code, _, isFolder := strings.Cut(strings.TrimPrefix(name, folder+"/"), "/")
			if !isFolder {
				code = strings.TrimSuffix(code, path.Ext(code))
			}
			r.add(r.language(code), i, s.Files, name, s.Mods.LabelOf(name))
		}
	}
	if len(r.problems) > 0 {
		return nil, r.problems
	}
	return r.languages, nil
}

type reader struct {
	Sources
	state     *dialect.State // made for the first file
	languages []*Language
	problems  report.Problems
}

func (r *reader) close() {
	if r.state != nil {
		r.state.Close()
	}
}

// language finds one, or starts it with the stock words.
func (r *reader) language(code string) *Language {
	if known := find(r.languages, code); known != nil {
		return known
	}
	made := &Language{Code: code}
	if canonical(code) == english {
		made.Code = english
	}
	r.languages = append(r.languages, made)
	stock := path.Join(stockFolder, canonical(code)+".lua")
	if _, err := fs.Stat(r.Library, stock); err == nil {
		r.add(made, stockMod, r.Library, stock, stock)
	}
	return made
}

func find(languages []*Language, code string) *Language {
	if i := slices.IndexFunc(languages, func(l *Language) bool { return canonical(l.Code) == canonical(code) }); i >= 0 {
		return languages[i]
	}
	return nil
}

func (r *reader) add(to *Language, mod int, files fs.FS, name, label string) {
	source, err := modfs.ReadFile(files, name)
	if err != nil {
		r.problems = append(r.problems, report.Problem{File: label, Message: err.Error()})
		return
	}
	if r.state == nil {
		r.state = dialect.New(r.Options)
	}
	parsed, problems := parseFile(r.state, label, source)
	if r.problems = append(r.problems, problems...); problems == nil {
		parsed.mod = mod
		to.files = append(to.files, parsed)
	}
}

// name returns what the language calls itself, or "" if no file says.
func (l *Language) name() (name string) {
	if l.Code == english {
		name = "English"
	}
	for _, f := range l.files {
		name = cmp.Or(f.name, name)
	}
	return name
}

func (l *Language) isIn(mod int) bool {
	return slices.ContainsFunc(l.files, func(f *file) bool { return f.mod == mod })
}

// merged returns the translations that count, with each definition's under its full id.
func (l *Language) merged(mods modfs.Set) map[Key]string {
	merged := map[Key]string{}
	for _, f := range l.files {
		for _, e := range f.entries {
			for _, key := range e.meanings(mods.Mods[:f.mod+1]) {
				merged[key] = e.translation
			}
		}
	}
	return merged
}

// meanings returns what a key may stand for in a file of the last of some mods: a short id is of any of them.
func (k Key) meanings(mods []modfs.Mod) []Key {
	if k.Section != definitionsSection || strings.Contains(k.ID, ":") {
		return []Key{k}
	}
	keys := make([]Key, len(mods))
	for i, mod := range mods {
		keys[i] = Key{k.Section, k.Kind, mod.Manifest.ID + ":" + k.ID, k.Field}
	}
	return keys
}

func shortID(id string) string { return id[strings.Index(id, ":")+1:] }

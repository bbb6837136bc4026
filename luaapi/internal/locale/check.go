package locale

import (
	"cmp"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/rules"
)

var (
	placeholderPattern = regexp.MustCompile(`\{[A-Za-z_]\w*\}`)
	wordPattern        = regexp.MustCompile(`\pL\pL|[^\P{L}\x00-\x7f]`) // the x of x2 is no word
)

func hasWords(english string) bool {
	return wordPattern.MatchString(placeholderPattern.ReplaceAllString(english, " "))
}

func placeholdersOf(template string) []string {
	found := placeholderPattern.FindAllString(template, -1)
	slices.Sort(found)
	return slices.Compact(found)
}

// original is something in English that a language should have.
type original struct {
	Key
	Place
	english  string
	mod      int
	fillable []string // the placeholders that a translation may have
}

// Gap is a string, a word, or a definition's name or text, that a language lacks.
type Gap struct {
	report.Problem
	Language string `json:"language"`
}

// Checker compares the languages of some mods with their English.
type Checker struct {
	mods      modfs.Set
	root      int
	languages []*Language
	originals []original // in the order of their files
	byKey     map[Key]original
	joined    []literal
	inUse     bool // a plain game may have a locale folder for some library of its own
	partial   bool // the rules or a script did not load, so any entry may have a use that is unknown
}

// NewChecker reads the mods' scripts and languages. The rules are nil if there are none, or if they did not load.
// Any error is a report.Problems.
func NewChecker(s Sources, loaded *rules.Rules) (*Checker, error) {
	c := &Checker{mods: s.Mods, byKey: map[Key]original{}}
	c.root = slices.IndexFunc(s.Mods.Mods, func(mod modfs.Mod) bool { return mod.Source == s.Mods.Root })
	hasRules := slices.ContainsFunc(s.Mods.Mods, func(mod modfs.Mod) bool { return mod.Manifest.Rules != "" })
	c.partial = hasRules && loaded == nil

	var scripts []script
	for i, mod := range s.Mods.Mods {
		scripts = append(scripts, c.scriptsOf(mod.FS, i, func(path string) string { return s.Mods.Label(mod, path) })...)
	}
	for i := range scripts {
		scripts[i].rules = loaded != nil && loaded.Uses(scripts[i].label)
	}
	found := surveyScripts(append(scripts, c.scriptsOf(s.Library, stockMod, func(path string) string { return path })...))
	if c.inUse = found.required || hasRules; !c.inUse {
		return c, nil
	}
	for _, l := range found.literals {
		if l.joined {
			c.joined = append(c.joined, l)
		} else {
			c.add(original{Key{Section: stringsSection, ID: l.english}, l.Place, l.english, l.mod, placeholdersOf(l.english)})
		}
	}
	if loaded != nil {
		c.addDefinitions(loaded.Wordings())
	}
	var err error
	c.languages, err = Read(s)
	return c, err
}

// scriptsOf passes over a file that does not parse, which is for others to report.
func (c *Checker) scriptsOf(files fs.FS, mod int, label func(path string) string) (scripts []script) {
	paths, _ := modfs.LuaFiles(files, ".")
	for _, path := range paths {
		if strings.HasPrefix(path, Folder+"/") || strings.HasPrefix(path, "tests/") {
			continue
		}
		source, _ := modfs.ReadFile(files, path)
		chunk, err := dialect.Parse(path, source)
		c.partial = c.partial || err != nil
		scripts = append(scripts, script{label: label(path), module: moduleOf(path), mod: mod, chunk: chunk})
	}
	return scripts
}

func (c *Checker) add(o original) {
	if _, known := c.byKey[o.Key]; !known {
		c.byKey[o.Key], c.originals = o, append(c.originals, o)
	}
}

func (c *Checker) addDefinitions(wordings []rules.Wording) {
	ids := map[string]bool{}
	for _, w := range wordings {
		ids[w.ID], ids[shortID(w.ID)] = true, true
	}
	for _, w := range wordings {
		at, mod := Place{w.File, w.Line}, c.modOf(w.ID)
		fillable := make([]string, len(w.Fillable))
		for i, name := range w.Fillable {
			fillable[i] = "{" + name + "}"
		}
		c.add(original{Key{definitionsSection, w.Kind, w.ID, nameKey}, at, w.Name, mod, nil})
		c.add(original{Key{definitionsSection, w.Kind, w.ID, textKey}, at, w.Text, mod, fillable})
		for _, placeholder := range placeholdersOf(w.Text) {
			if word := w.Words[strings.Trim(placeholder, "{}")]; word != "" && !ids[word] {
				c.add(original{Key{Section: wordsSection, ID: word}, at, word, mod, nil})
			}
		}
	}
}

func (c *Checker) modOf(id string) int {
	return slices.IndexFunc(c.mods.Mods, func(mod modfs.Mod) bool { return strings.HasPrefix(id, mod.Manifest.ID+":") })
}

// Gaps returns what each language lacks. A mod answers for its own words in the languages that it has, and for those of
// an earlier mod in a language that it adds. The stock widgets' words are never demanded.
func (c *Checker) Gaps() (gaps []Gap) {
	for _, l := range c.languages {
		last := -1
		for mod := c.root; mod < len(c.mods.Mods); mod++ {
			if l.isIn(mod) {
				last = mod
			}
		}
		for _, o := range c.lacking(l) {
			if o.mod != stockMod && o.mod <= last && (o.mod >= c.root || !l.isIn(o.mod)) && l.Code != english {
				key := o.Key
				if key.Section == definitionsSection {
					key.ID = shortID(key.ID)
				}
				gaps = append(gaps, Gap{o.problem("%s lacks %s", l.Code, key), l.Code})
			}
		}
	}
	return gaps
}

func (c *Checker) lacking(l *Language) (lacked []original) {
	merged := l.merged(c.mods)
	for _, o := range c.originals {
		isString := o.Section == wordsSection && merged[Key{Section: stringsSection, ID: o.ID}] != ""
		if merged[o.Key] == "" && !isString && hasWords(o.english) {
			lacked = append(lacked, o)
		}
	}
	return lacked
}

// Warnings returns all that is amiss, other than the gaps.
func (c *Checker) Warnings() (warnings []report.Problem) {
	translates := false
	for _, l := range c.languages {
		for _, f := range l.files {
			if f.mod < c.root {
				continue
			}
			translates = true
			for _, e := range f.entries {
				warnings = append(warnings, c.checkEntry(e, f.mod)...)
			}
		}
		if last := l.files[len(l.files)-1]; l.name() == "" {
			warnings = append(warnings, Place{last.label, 1}.problem(`%s has no name to be listed by: add name = "...", in that language`, l.Code))
		}
	}
	for _, l := range c.joined {
		if translates && l.mod >= c.root {
			warnings = append(warnings, l.problem("%q is a piece of a text, which cannot be translated: write it whole, with {key} for what varies", l.english))
		}
	}
	warnings = append(warnings, c.misspeltFolder()...)
	slices.SortStableFunc(warnings, func(a, b report.Problem) int { return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line) })
	return slices.Compact(warnings)
}

func (c *Checker) misspeltFolder() []report.Problem {
	entries, _ := fs.ReadDir(c.mods.Root.FS, ".")
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if c.inUse && entry.IsDir() && (name == Folder || name == Folder+"s") && entry.Name() != Folder && !c.rootTranslates() {
			return []report.Problem{{File: entry.Name(), Message: "languages are not read from here: call the folder " + Folder}}
		}
	}
	return nil
}

func (c *Checker) rootTranslates() bool {
	return slices.ContainsFunc(c.languages, func(l *Language) bool { return l.isIn(c.root) })
}

func (c *Checker) checkEntry(e entry, mod int) []report.Problem {
	if e.Section == wordsSection { // these are met only in play
		return nil
	}
	for _, key := range slices.Backward(e.meanings(c.mods.Mods[:mod+1])) {
		if o, used := c.byKey[key]; used {
			return comparePlaceholders(e, o)
		}
	}
	owner, _, qualified := strings.Cut(e.ID, ":")
	if c.partial || e.Section == definitionsSection && qualified && c.modOf(owner+":") < 0 { // of an add-on that is absent
		return nil
	}
	if e.Section == stringsSection {
		return []report.Problem{e.problem("nothing uses %s%s", e.Key, report.Hint(e.ID, c.known(e.Key, func(k Key) string { return k.ID })))}
	}
	if ids := c.known(e.Key, func(k Key) string { return shortID(k.ID) }); len(ids) > 0 {
		return []report.Problem{e.problem("there is no %s %q%s", e.Kind, e.ID, report.Hint(e.ID, ids))}
	}
	kinds := map[string]bool{}
	for key := range c.byKey {
		kinds[key.Kind] = true
	}
	delete(kinds, "")
	return []report.Problem{e.problem("nothing is of the kind %q%s", e.Kind, report.Hint(e.Kind, slices.Collect(maps.Keys(kinds))))}
}

// known returns how each original of a key's section and kind would be written.
func (c *Checker) known(like Key, spell func(Key) string) (spellings []string) {
	for _, o := range c.originals {
		if o.Section == like.Section && o.Kind == like.Kind {
			spellings = append(spellings, spell(o.Key))
		}
	}
	return spellings
}

func comparePlaceholders(e entry, o original) (problems []report.Problem) {
	has := placeholdersOf(e.translation)
	for _, placeholder := range has {
		if !slices.Contains(o.fillable, placeholder) {
			problems = append(problems, e.problem("%s has nothing to fill %s with%s", e.Key, placeholder, report.Hint(placeholder, o.fillable)))
		}
	}
	for _, placeholder := range placeholdersOf(o.english) {
		if problems == nil && !slices.Contains(has, placeholder) && slices.Contains(o.fillable, placeholder) {
			return []report.Problem{e.problem("the translation of %s leaves out %s", e.Key, placeholder)}
		}
	}
	return problems
}

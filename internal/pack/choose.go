package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"hotdeck/engine/modfs"
)

// authorsOwn are at the top of a mod, and serve only its author: tests, the template of its add-ons, annotations for an
// editor, and what sim leaves.
var authorsOwn = []string{"tests", "test", "spec", "addon", "stubs.lua", "sim-failures", "report.html"}

const testSuffix = "_test.lua"

// chooseFiles returns the files that players need of each of the set's mods.
func chooseFiles(set modfs.Set) (chosen []tree, notes []string, _ error) {
	choices := make([]*choice, len(set.Mods))
	for i, mod := range set.Mods {
		choices[i] = &choice{mod: mod, set: set, taken: tree{}}
		if err := choices[i].takeFolder("."); err != nil {
			return nil, nil, err
		}
	}
	// What is taken because the game names it may itself name more.
	for grown := true; grown; {
		grown = false
		for _, c := range choices {
			for _, name := range slices.Clone(c.doubtful) {
				namer := firstNamer(choices, name)
				if namer == "" {
					continue
				}
				notes, grown = append(notes, fmt.Sprintf("%s is packed, as %s names it", set.Label(c.mod, name), namer)), true
				c.doubtful = slices.DeleteFunc(c.doubtful, func(other string) bool { return other == name })
				if err := c.take(name); err != nil {
					return nil, nil, err
				}
			}
		}
	}
	for _, c := range choices {
		for _, folder := range c.mod.Manifest.Content {
			c.taken[folder+"/"] = file{}
		}
		chosen = append(chosen, c.taken)
	}
	return chosen, notes, nil
}

// choice is the sorting of one mod's files.
type choice struct {
	mod      modfs.Mod
	set      modfs.Set
	taken    tree
	doubtful []string // files and folders that are left out unless the game names them
}

func (c *choice) takeFolder(dir string) error {
	names, err := modfs.FilesFunc(c.mod.FS, dir, func(string) bool { return true })
	if err != nil {
		return fmt.Errorf("cannot pack %s: %w", c.mod.Name, err)
	}
	outputs := map[string]bool{}
	for _, name := range names {
		if c.inOutputFolder(name, outputs) {
			continue
		}
		if doubt := c.doubtAbout(name, dir); doubt == "" {
			if err := c.takeFile(name); err != nil {
				return err
			}
		} else if !slices.Contains(c.doubtful, doubt) {
			c.doubtful = append(c.doubtful, doubt)
		}
	}
	return nil
}

// inOutputFolder keeps what it learns of each folder in known.
func (c *choice) inOutputFolder(name string, known map[string]bool) bool {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if _, seen := known[dir]; !seen {
			known[dir] = isOutputFolder(c.mod.FS, dir)
		}
		if known[dir] {
			return true
		}
	}
	return false
}

// doubtAbout returns the file, or its top folder, if that looks like the author's own. within has been accepted already.
func (c *choice) doubtAbout(name, within string) string {
	top, _, _ := strings.Cut(name, "/")
	loaded := func(entry string) bool { return name == entry || strings.HasPrefix(name, entry+"/") }
	switch lower := strings.ToLower(name); {
	case loaded(c.mod.Manifest.Rules) || slices.ContainsFunc(c.mod.Manifest.Content, loaded):
		return ""
	case top != within && (isReleaseName(top) || slices.Contains(authorsOwn, strings.ToLower(top))):
		return top
	case strings.HasSuffix(lower, testSuffix), strings.HasSuffix(lower, ".code-workspace"):
		return name
	default:
		return ""
	}
}

func (c *choice) take(name string) error {
	if info, err := fs.Stat(c.mod.FS, name); err == nil && info.IsDir() {
		return c.takeFolder(name)
	}
	return c.takeFile(name)
}

func (c *choice) takeFile(name string) error {
	label := c.set.Label(c.mod, name)
	if !fs.ValidPath(name) || strings.Contains(name, `\`) {
		return fmt.Errorf(`cannot pack %q: a name in an archive must be UTF-8, with no \ in it; rename the file`, label)
	}
	if isOutputFile(c.mod.FS, name) {
		return nil
	}
	data, err := modfs.ReadFile(c.mod.FS, name)
	if failure, ok := errors.AsType[*fs.PathError](err); ok { // which would repeat the name
		err = failure.Err
	}
	if err != nil {
		return fmt.Errorf("cannot pack %s: %w", label, err)
	}
	if !isRuntime(data) && !isEarlierNotices(name, data) {
		c.taken[name] = file{data: data}
	}
	return nil
}

var commentLine = regexp.MustCompile(`(?m)^\s*--.*`)

// firstNamer returns the label of a Lua file that has been taken, and has a string that starts with a path or its module's name.
func firstNamer(choices []*choice, name string) string {
	wanted := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSuffix(name, modfs.LuaExtension)), "/", "[/.]")
	if strings.HasSuffix(name, testSuffix) { // a library may require its own part as (...) .. ".hit_test"
		wanted = `(?:[\w./-]*[/.])?` + regexp.QuoteMeta(strings.TrimSuffix(path.Base(name), modfs.LuaExtension))
	}
	naming := regexp.MustCompile(`(?:["';]|\[\[)(?:\.?/)?` + wanted + `(?:["'/]|\.\S|\]\])`)
	for _, c := range choices {
		for _, source := range c.taken.names() {
			code := c.taken[source].data
			if strings.EqualFold(path.Ext(source), modfs.LuaExtension) && naming.Match(code) && naming.Match(commentLine.ReplaceAll(code, nil)) {
				return c.set.Label(c.mod, source)
			}
		}
	}
	return ""
}
